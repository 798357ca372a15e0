#![no_main]

use sementes::notation::parse_position;
use sementes::rules::Rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in Rules::NAMED {
        if let Ok(position) = parse_position(rules, text) {
            let again = parse_position(rules, &position.to_string()).unwrap();
            assert_eq!((again.pits(), again.turn()), (position.pits(), position.turn()));
            assert!(position.legal_moves().all(|house| position.play(house).is_ok()));
        }
    }
});
