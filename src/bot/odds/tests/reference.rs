//! Exact odds the long way: a value for every state of the free hexes. It shares no code with the
//! bot, so that the tests and `benches/odds.rs` can judge the bot by it.

/// A hex is one of these, and a board lists them in reading order. Red joins top and bottom.
pub const BLUE: u8 = 0;
pub const RED: u8 = 1;
pub const FREE: u8 = 2;

pub struct Reference {
    free: Vec<usize>,
    /// By picker: how likely blue is to claim the hex, how likely red, and how likely neither.
    outcomes: [[f64; 3]; 2],
    /// Red's chance by state, whose digits in base 3 are the free hexes, and then by picker.
    chances: Vec<[f32; 2]>,
}

impl Reference {
    /// Values all that can follow `start`. `rates` are red's pick and steal, then blue's.
    pub fn new(start: &[u8], [red_pick, red_steal, blue_pick, blue_steal]: [f64; 4]) -> Reference {
        let (red_miss, blue_miss) = (1.0 - red_pick, 1.0 - blue_pick);
        let outcomes = [
            [blue_pick, blue_miss * red_steal, blue_miss * (1.0 - red_steal)],
            [red_miss * blue_steal, red_pick, red_miss * (1.0 - blue_steal)],
        ];
        let free: Vec<usize> = (0..start.len()).filter(|&hex| start[hex] == FREE).collect();
        let places: Vec<usize> = (0..free.len() as u32).map(|digit| 3_usize.pow(digit)).collect();
        let states = 3_usize.pow(free.len() as u32);
        let mut solved = Reference { free, outcomes, chances: Vec::with_capacity(states) };
        let mut board: Vec<u8> = start.iter().map(|owner| owner % FREE).collect();
        for state in 0..states {
            let (mut least, mut most) = (f64::MAX, f64::MIN);
            for (&hex, &place) in solved.free.iter().zip(&places) {
                if board[hex] == FREE {
                    least = least.min(solved.by_claims(state, place, BLUE));
                    most = most.max(solved.by_claims(state, place, RED));
                }
            }
            solved.chances.push(if least == f64::MAX {
                [f32::from(has_won(&board, RED)); 2]
            } else {
                // Each picker's value is its claims' share, plus the other's after a double miss.
                let [[.., blue_misses], [.., red_misses]] = outcomes;
                let red_picks = (most + red_misses * least) / (1.0 - red_misses * blue_misses);
                [(least + blue_misses * red_picks) as f32, red_picks as f32]
            });
            for &hex in &solved.free {
                board[hex] = (board[hex] + 1) % 3;
                if board[hex] != BLUE {
                    break;
                }
            }
        }
        solved
    }

    pub fn red_chance(&self, board: &[u8], picker: u8) -> f64 {
        self.chances[self.state(board)][picker as usize].into()
    }

    pub fn red_chance_after_pick(&self, board: &[u8], picker: u8, hex: usize) -> f64 {
        assert_eq!(board[hex], FREE);
        let place = 3_usize.pow(self.free.partition_point(|&free| free < hex) as u32);
        let missed = self.outcomes[picker as usize][2] * self.red_chance(board, 1 - picker);
        self.by_claims(self.state(board), place, picker) + missed
    }

    fn by_claims(&self, state: usize, place: usize, picker: u8) -> f64 {
        let ([blue, red, _], next) = (self.outcomes[picker as usize], 1 - picker as usize);
        red * f64::from(self.chances[state - place][next])
            + blue * f64::from(self.chances[state - 2 * place][next])
    }

    fn state(&self, board: &[u8]) -> usize {
        self.free.iter().rev().fold(0, |state, &hex| state * 3 + board[hex] as usize)
    }
}

pub fn has_won(board: &[u8], colour: u8) -> bool {
    let side = board.len().isqrt() as i32;
    // The neighbours are the same with rows and columns exchanged, so one walk serves both.
    let hex = |along, across| match colour {
        RED => along * side + across,
        _ => across * side + along,
    } as usize;
    let mut seen = vec![false; board.len()];
    let mut waiting: Vec<(i32, i32)> = (0..side).map(|across| (0, across)).collect();
    while let Some((along, across)) = waiting.pop() {
        if along < 0 || across < 0 || across >= side {
            continue;
        }
        if board[hex(along, across)] == colour && !seen[hex(along, across)] {
            if along == side - 1 {
                return true;
            }
            seen[hex(along, across)] = true;
            let steps = [(0, 1), (0, -1), (1, 0), (-1, 0), (-1, 1), (1, -1)];
            waiting.extend(steps.map(|(down, right)| (along + down, across + right)));
        }
    }
    false
}
