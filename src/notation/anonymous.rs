use crate::rules::Side;

/// A record that we wrote, less the name of one side. Our tags have a line each, so this needs none of the reader.
///
/// ```
/// use sementes::{notation::without_name, rules::Side};
///
/// let record = "[South \"Ana\"]\n[North \"Rui\"]\n\n1. B\n";
/// assert_eq!(without_name(record, Side::South), "[North \"Rui\"]\n\n1. B\n");
/// ```
pub fn without_name(record: &str, side: Side) -> String {
    let tag = if side == Side::South { "[South \"" } else { "[North \"" };
    record.split_inclusive(['\n']).filter(|line| !line.starts_with(tag)).collect()
}
