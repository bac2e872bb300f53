//! How far a measured rate can be trusted.

/// Standard errors either side of the mean that hold 95% of a normal distribution.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// How many standard errors from its mean a normal variable strays, either way, with only this chance.
/// Abramowitz and Stegun's 26.2.23, which is right to three decimals.
pub(crate) fn errors_for(chance: f64) -> f64 {
    let t = (-2.0 * (chance / 2.0).ln()).sqrt();
    t - (2.515_517 + t * (0.802_853 + t * 0.010_328))
        / (1.0 + t * (1.432_788 + t * (0.189_269 + t * 0.001_308)))
}

/// The share of `trials` that were `successes`, or `None` without any trial.
pub(crate) fn rate(successes: f64, trials: u64) -> Option<f64> {
    (trials > 0).then(|| successes / trials as f64)
}

/// The 95% Wilson interval, which unlike the usual "plus or minus" stays true near 0 and 1.
pub(crate) fn wilson(successes: f64, trials: u64) -> [f64; 2] {
    let Some(rate) = rate(successes, trials) else { return [0.0, 1.0] };
    let widening = Z_95 * Z_95 / trials as f64;
    let centre = (rate + widening / 2.0) / (1.0 + widening);
    let reach = (widening * (rate * (1.0 - rate) + widening / 4.0)).sqrt() / (1.0 + widening);
    [(centre - reach).clamp(0.0, rate), (centre + reach).clamp(rate, 1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_errors_are_those_of_the_tables() {
        assert!((errors_for(0.05) - Z_95).abs() < 5e-4 && (errors_for(0.001) - 3.2905).abs() < 5e-4);
    }

    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = wilson(412.0, 796);
        assert!((low - 0.4829).abs() < 5e-5 && (high - 0.5521).abs() < 5e-5, "{low} {high}");
        assert_eq!(wilson(0.0, 0), [0.0, 1.0]);
        assert_eq!(wilson(0.0, 10)[0], 0.0);
    }
}
