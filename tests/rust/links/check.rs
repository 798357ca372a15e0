/// `body` with the check that makes it pass for a link, as docs/formats.md gives it.
pub fn with_check(body: &str) -> String {
    let sum = body.chars().fold(1, |sum, c| (sum * 1009 + c.to_digit(36).unwrap_or(0)) % 46_649);
    body.chars()
        .chain([sum / 1296, sum / 36 % 36, sum % 36].map(|d| char::from_digit(d, 36).unwrap()))
        .collect()
}
