//! Jumps from one foothold to the next, for as long as that leads up or on.

use fastrand::Rng;

use crate::episode::distance;
use crate::play::{Play, Stop};

const JUMPS_MAX: usize = 10;
/// So many that gain no height end it.
const SETBACKS_MAX: u32 = 3;
/// In cm. Less is no other foothold.
const RISE_MIN: f64 = 30.0;
const LOOK_FRAMES: u32 = 8;
const LOOKS_MAX: usize = 12;

impl Play {
    /// `way` is one of the eight.
    pub(crate) async fn climb(&mut self, mut way: usize, random: &mut Rng) -> Result<(), Stop> {
        let (Some(jump), mut setbacks) = (self.view.inputs.jump.clone(), 0) else { return Ok(()) };
        for _ in 0..JUMPS_MAX {
            let Some(from) = self.place.filter(|_| setbacks < SETBACKS_MAX) else { break };
            let inputs = self.view.inputs.towards(way).into_iter().chain([jump.clone()]).collect();
            self.hold(inputs, random.u32(15..55), false).await?;
            self.land().await?;
            let Some(now) = self.place else { break };
            let rise = self.view.height(now) - self.view.height(from);
            if rise < -RISE_MIN {
                break;
            }
            setbacks = if rise > RISE_MIN { 0 } else { setbacks + 1 };
            if distance(from, now) < RISE_MIN {
                way = (way + [1, 2, 6, 7][random.usize(..4)]) % 8;
            }
        }
        Ok(())
    }

    async fn land(&mut self) -> Result<(), Stop> {
        for _ in 0..LOOKS_MAX {
            self.hold(Vec::new(), LOOK_FRAMES, false).await?;
            if self.descent.stands || self.descent.is_deep() {
                break;
            }
        }
        Ok(())
    }
}
