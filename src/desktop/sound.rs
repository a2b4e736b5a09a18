//! Plays sounds on a thread of their own, so that no frame waits for the device.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::platform::SoundDevice;
use crate::app::Sound;
use crate::window::tunes::{self, SAMPLE_RATE};

#[derive(Default)]
pub struct Speaker {
    /// The first sound starts the thread.
    requests: Option<Sender<Sound>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || serve(&receiver));
            sender
        });
        let _ = requests.send(sound);
    }
}

/// The device is open only while something sounds, so silence costs nothing.
fn serve(requests: &Receiver<Sound>) {
    while let Ok(first) = requests.recv() {
        let Some(mut device) = SoundDevice::open(SAMPLE_RATE) else { continue };
        let mut pending = VecDeque::new();
        mix(&mut pending, first);
        while !pending.is_empty() {
            let chunk: Vec<i16> =
                pending.drain(..SoundDevice::CHUNK.min(pending.len())).map(to_pcm).collect();
            if device.write(&chunk).is_none() {
                break;
            }
            for sound in requests.try_iter() {
                mix(&mut pending, sound);
            }
        }
    }
}

fn mix(pending: &mut VecDeque<f32>, sound: Sound) {
    let samples = tunes::samples(sound);
    pending.resize(pending.len().max(samples.len()), 0.0);
    for (mixed, sample) in pending.iter_mut().zip(samples) {
        *mixed += sample;
    }
}

/// However many sounds overlap, the sum is eased to under 60% of full scale, never clipped.
fn to_pcm(sample: f32) -> i16 {
    ((sample / 0.6).tanh() * 0.6 * f32::from(i16::MAX)) as i16
}
