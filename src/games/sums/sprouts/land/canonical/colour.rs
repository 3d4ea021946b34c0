//! Hashes of a boundary that do not depend on where it starts.

const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// A corner of a sketch. What depends on the direction is given forwards, then backwards.
#[derive(Clone, Copy)]
pub struct Corner {
    pub colour: u64,
    /// A hash of the boundary's colours, read from here.
    pub reading: [u64; 2],
    /// The spot's other corner, or this one.
    pub twin: u16,
    /// Zero unless the twin lies in the same boundary.
    pub steps_to_twin: [u16; 2],
    pub region: u8,
    pub token: u8,
}

impl Corner {
    #[inline]
    pub fn single(token: u8, index: usize, region: usize) -> Self {
        let colour = mix(token.into());
        Self { colour, reading: [0; 2], twin: index as u16, steps_to_twin: [0; 2], region: region as u8, token }
    }

    #[inline]
    fn colour_facing(&self, direction: usize) -> u64 {
        self.colour.wrapping_add(self.steps_to_twin[direction].into())
    }
}

/// Rolls a hash round a boundary. Returns, for each direction, the least reading and where it starts.
#[inline]
pub fn read_both_ways(corners: &mut [Corner]) -> [(u64, usize); 2] {
    let last = corners.len() - 1;
    let (mut readings, mut power) = ([0u64; 2], 1u64);
    for step in 0..=last {
        for (direction, index) in [step, last - step].into_iter().enumerate() {
            readings[direction] =
                readings[direction].wrapping_mul(BASE).wrapping_add(corners[index].colour_facing(direction));
        }
        power = power.wrapping_mul(BASE);
    }
    let mut least = [(u64::MAX, 0); 2];
    for step in 0..=last {
        for (direction, index) in [step, last - step].into_iter().enumerate() {
            let (corner, reading) = (&mut corners[index], readings[direction]);
            corner.reading[direction] = reading;
            least[direction] =
                std::hint::select_unpredictable(reading < least[direction].0, (reading, index), least[direction]);
            let front_to_back = corner.colour_facing(direction).wrapping_mul(1u64.wrapping_sub(power));
            readings[direction] = reading.wrapping_mul(BASE).wrapping_add(front_to_back);
        }
    }
    least
}

#[inline]
pub fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x2545_F491_4F6C_DD1D) * 0xD6E8_FEB8_6659_FD93;
    product as u64 ^ (product >> 64) as u64
}
