//! How many moves a player can make in Oware without giving a seed away. Endings turn on it.

use crate::ai::board::Row;

/// By house, what a seed adds to a row's index. The sixth house cannot wait, so it has no part.
const STRIDES: [usize; 5] = [360, 60, 12, 3, 1];
const ROWS: usize = 7 * STRIDES[0];

static MOST_MOVES: [u8; ROWS] = most_moves();

#[inline]
pub fn waiting_moves(row: Row) -> usize {
    let index: usize = (0..5).map(|house| row.pit(house).min(too_many(house)) * STRIDES[house]).sum();
    MOST_MOVES[index].into()
}

/// The seeds with which a house sows into the other row. Any more make no difference.
const fn too_many(house: usize) -> usize {
    6 - house
}

const fn seeds(index: usize, house: usize) -> usize {
    index / STRIDES[house] % (too_many(house) + 1)
}

/// A move empties one house and fills later ones, so it leads to a lower index, which is known already.
const fn most_moves() -> [u8; ROWS] {
    let mut table = [0; ROWS];
    let mut cell = 0;
    while cell < ROWS * 5 {
        let (index, house) = (cell / 5, cell % 5);
        let sown = seeds(index, house);
        if sown > 0 && sown < too_many(house) {
            let (mut after, mut next) = (index - sown * STRIDES[house], house + 1);
            while next <= house + sown && next < 5 {
                after += if seeds(index, next) < too_many(next) { STRIDES[next] } else { 0 };
                next += 1;
            }
            if table[after] >= table[index] {
                table[index] = table[after] + 1;
            }
        }
        cell += 1;
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waits(houses: [u8; 6]) -> usize {
        let [a, b, c, d, e, f] = houses;
        waiting_moves(Row(u64::from_le_bytes([a, b, c, d, e, f, 9, 0])))
    }

    #[test]
    fn counts_the_longest_way_to_stay_in_the_row() {
        assert_eq!(waits([1, 0, 0, 0, 0, 0]), 5);
        assert_eq!(waits([0, 0, 0, 2, 0, 3]), 2);
        assert_eq!(waits([0, 0, 0, 1, 1, 0]), 3);
        assert_eq!(waits([0, 0, 0, 1, 2, 0]), 1);
        assert_eq!(waits([20, 5, 4, 3, 2, 1]), 0);
    }
}
