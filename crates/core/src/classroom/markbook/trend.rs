//! Averages, and which way a run of marks is going. A share runs from 0 to 1.

/// A smaller change than this is within what a hard week explains.
const NOTICEABLE: f32 = 0.05;
const FEWEST_MARKS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trend {
    Falling,
    Steady,
    Rising,
}

/// Weeks with no mark are passed over.
pub fn mean(shares: impl IntoIterator<Item = Option<f32>>) -> Option<f32> {
    let shares = Vec::from_iter(shares.into_iter().flatten());
    (!shares.is_empty()).then(|| shares.iter().sum::<f32>() / shares.len() as f32)
}

impl Trend {
    /// Compares the later half of the marks with the earlier half.
    pub fn of(shares: &[Option<f32>]) -> Option<Trend> {
        let marks = Vec::from_iter(shares.iter().copied().filter(Option::is_some));
        let half = Some(marks.len() / 2).filter(|_| marks.len() >= FEWEST_MARKS)?;
        let [earlier, later] =
            [&marks[..half], &marks[marks.len() - half..]].map(|part| mean(part.to_vec()));
        Some(match later? - earlier? {
            change if change > NOTICEABLE => Trend::Rising,
            change if change < -NOTICEABLE => Trend::Falling,
            _ => Trend::Steady,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trend_needs_four_marks_and_passes_over_absences() {
        let trend = |marks: &[f32]| {
            Trend::of(&Vec::from_iter(marks.iter().flat_map(|&mark| [Some(mark), None])))
        };
        assert_eq!(trend(&[0.1, 0.5, 0.9]), None);
        assert_eq!(trend(&[0.5, 0.6, 0.0, 0.7, 0.8]), Some(Trend::Rising));
        assert_eq!(trend(&[0.9, 0.8, 0.8, 0.9]), Some(Trend::Steady));
        assert_eq!(trend(&[1.0, 0.9, 0.8, 0.7]), Some(Trend::Falling));
    }
}
