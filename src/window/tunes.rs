//! The sounds, made from sine waves: a wooden xylophone and a slide whistle.

use std::f32::consts::TAU;

use crate::app::Sound;

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
const NOTE_SECONDS: f32 = 0.45;
const SLIDE_SECONDS: f32 = 0.48;
/// A run of catches climbs a five-note scale, in which no step sounds wrong.
const LADDER: [f32; 10] = [7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0, 26.0, 28.0];

pub fn samples(sound: Sound) -> Vec<f32> {
    let rung;
    // Notes are a start in seconds, and semitones above middle C.
    let notes: &[(f32, f32)] = match sound {
        Sound::Hit => &[(0.0, 19.0), (0.07, 24.0)],
        Sound::Fall => &[(SLIDE_SECONDS, -10.0)],
        Sound::Win => &[
            (0.15, 12.0),
            (0.26, 16.0),
            (0.37, 19.0),
            (0.48, 24.0),
            (0.66, 21.0),
            (0.77, 24.0),
            (0.77, 28.0),
        ],
        Sound::Loss => &[(0.1, 7.0), (0.34, 4.0), (0.58, 2.0), (0.82, 0.0)],
        Sound::Catch { run } => {
            let pitch = LADDER[(run as usize).clamp(1, LADDER.len()) - 1];
            rung = [(0.0, pitch - 12.0), (0.05, pitch)];
            &rung
        }
        Sound::Bump => &[(0.0, -8.0), (0.11, -13.0)],
        Sound::Gift => &[
            (0.0, 7.0),
            (0.09, 12.0),
            (0.18, 16.0),
            (0.27, 19.0),
            (0.45, 16.0),
            (0.54, 19.0),
            (0.63, 24.0),
            (0.63, 31.0),
        ],
    };
    let seconds = notes.last().map_or(0.0, |(start, _)| start + NOTE_SECONDS);
    let at = |time: f32| {
        let whistle = if sound == Sound::Fall { slide(time) } else { 0.0 };
        whistle + notes.iter().map(|&(start, pitch)| knock(time - start, pitch)).sum::<f32>()
    };
    (0..(seconds * RATE) as usize).map(|index| at(index as f32 / RATE)).collect()
}

/// A wooden bar: a soft tone, with a bright overtone that dies at once.
fn knock(time: f32, semitones: f32) -> f32 {
    if !(0.0..NOTE_SECONDS).contains(&time) {
        return 0.0;
    }
    let phase = TAU * 261.63 * (semitones / 12.0).exp2() * time;
    let tone = phase.sin() + 0.3 * (4.0 * phase).sin() * (-40.0 * time).exp();
    0.3 * tone * (-8.0 * time).exp() * fade(time, NOTE_SECONDS)
}

/// The pitch falls from 1,100 Hz to 350 Hz with the banana.
fn slide(time: f32) -> f32 {
    let phase = TAU * (1100.0 * time - 750.0 * time * time / (2.0 * SLIDE_SECONDS));
    0.12 * phase.sin() * fade(time, SLIDE_SECONDS)
}

/// Eases a note in and out, or its ends would click.
fn fade(time: f32, length: f32) -> f32 {
    (time / 0.004).min((length - time) / 0.08).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_audible_and_free_of_clicks() {
        let sounds = [Sound::Hit, Sound::Fall, Sound::Win, Sound::Loss, Sound::Bump, Sound::Gift];
        for samples in
            sounds.into_iter().chain((0..12).map(|run| Sound::Catch { run })).map(samples)
        {
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.2..0.8).contains(&peak) && samples.len() < 3 * SAMPLE_RATE as usize / 2);
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001);
            assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.25));
        }
    }
}
