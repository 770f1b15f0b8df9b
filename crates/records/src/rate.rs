//! How often somebody has won, and how sure that figure is.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rate {
    pub games: u32,
    pub wins: u32,
}

impl Rate {
    pub fn add(&mut self, won: bool) {
        (self.games, self.wins) = (self.games + 1, self.wins + u32::from(won));
    }

    pub fn share(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games.max(1))
    }

    /// Wilson's interval, at 95%.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (games, wins) = (f64::from(self.games), f64::from(self.wins));
        let margin = Z * (wins * (1.0 - self.share()) + Z * Z / 4.0).sqrt();
        [-margin, margin].map(|margin| ((wins + Z * Z / 2.0 + margin) / (games + Z * Z)).clamp(0.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let in_thousandths =
            |games, wins| Rate { games, wins }.interval().map(|it| (it * 1000.0).round() as u32);
        assert_eq!(
            [in_thousandths(100, 50), in_thousandths(10, 0), in_thousandths(0, 0)],
            [[404, 596], [0, 278], [0, 1000]]
        );
    }
}
