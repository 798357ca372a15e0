//! What is told of moves and endings agrees with the seeds, under every combination of rules.

use sementes::game::{Effect, Game, Rest};
use sementes::notation::parse_position;
use sementes::rules::{House, Position, Rules, Side, Step};

#[test]
fn effects_and_the_rest_agree_with_the_steps() {
    for (rules, seed) in Rules::combinations().flat_map(|rules| (1..6).map(move |seed| (rules, seed))) {
        let mut game = Game::new(Position::start(rules));
        let mut steps = Vec::new();
        while game.position().outcome().is_none() {
            let legal: Vec<_> = game.position().legal_moves().collect();
            steps = game.play(legal[(game.history().len() * 7 / seed + seed) % legal.len()]).unwrap();
            let taken =
                steps.iter().map(|step| if let Step::Harvest { seeds, .. } = step { *seeds } else { 0 });
            let told = game.effects().into_iter().map(|effect| match effect {
                Effect::Harvested { seeds, .. } | Effect::Captured { seeds } => seeds,
                _ => 0,
            });
            assert_eq!(told.sum::<u8>(), taken.sum::<u8>(), "{rules}");
        }
        let to_owner: Vec<_> = steps
            .iter()
            .filter_map(|step| match step {
                Step::Sweep { pit, store, .. } => Some(pit.owner() == store.owner()),
                _ => None,
            })
            .collect();
        let left: u8 = game.position().pits()[..12].iter().sum();
        match Rest::of(game.position()) {
            Some(Rest::Uncounted { seeds }) => assert_eq!((seeds, to_owner.len()), (left, 0), "{rules}"),
            Some(Rest::OwnRows) => assert!(left == 0 && !to_owner.contains(&false), "{rules}"),
            Some(Rest::ToEmptyRow) => assert!(left == 0 && !to_owner.contains(&true), "{rules}"),
            None => assert!(!rules.sows_into_store(), "{rules}"),
        }
    }
}

#[test]
fn each_effect_has_its_move() {
    for (rules, start, house, effect) in [
        ("oware", "0-0-0-0-0-3-1-2-1-4-0-0-18-19-S", 6, Effect::Harvested { seeds: 7, houses: 3 }),
        ("oware", "0-0-0-0-2-2-1-1-0-0-0-0-20-22-S", 6, Effect::Forfeited),
        ("kalah", "1-0-0-0-0-2-1-0-0-0-5-0-13-14-S", 1, Effect::Captured { seeds: 6 }),
        ("mancala", "1-0-0-0-0-2-1-0-0-0-0-5-13-14-S", 1, Effect::NothingOpposite),
        ("mancala.capture-always", "1-0-0-0-0-2-1-0-0-0-0-5-13-14-S", 1, Effect::Captured { seeds: 1 }),
    ] {
        let mut game = Game::new(parse_position(rules.parse().unwrap(), start).unwrap());
        game.play(House::new(house).unwrap()).unwrap();
        assert_eq!((game.effects(), game.unseen_by(Side::North)), (vec![effect], 1), "{rules}");
    }
}

#[test]
fn a_count_gives_each_their_own_row_unless_nobody_has_the_rest() {
    let counted = |rules: &str| Rest::if_counted(Position::start(rules.parse().unwrap()));
    assert_eq!(counted("mancala"), Some(Rest::Uncounted { seeds: 36 }));
    assert_eq!([counted("mancala.rest-emptier"), counted("oware")], [Some(Rest::OwnRows); 2]);
}
