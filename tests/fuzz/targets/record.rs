#![no_main]

use sementes::notation::record::{read, write};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for index in [None, Some(1)] {
        if let Ok((game, notes)) = read(text, index) {
            let text = write(&game, &notes);
            let (again, notes_again) = read(&text, None).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(again.history(), game.history());
            assert_eq!(write(&again, &notes_again), text);
        }
    }
});
