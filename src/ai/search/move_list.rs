//! A line of play in one word.

/// Up to 21 houses, three bits each, the first lowest. A longer line loses its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveList(u64);

impl MoveList {
    pub fn after(self, house: usize) -> MoveList {
        MoveList((self.0 << 3 | (house as u64 + 1)) & (u64::MAX >> 1))
    }

    pub fn houses(self) -> impl Iterator<Item = usize> {
        (0..21).map_while(move |ply| ((self.0 >> (3 * ply)) as usize & 7).checked_sub(1))
    }
}
