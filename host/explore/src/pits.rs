//! Finds places that a player can fall into and not leave.
//!
//! Invariant: any doubt clears a place. That is so if the game answers the fall in any way, if the place is large, if
//! it has anything to climb on, and if anybody ever leaves it.

use callboard_player::{PIT_DEPTH_MIN, Point, Sight};

use crate::fault::{Fault, Player};

/// In cm.
const WIDTH_MAX: f64 = 1000.0;
/// Heights this near are of one floor.
const STEP: f64 = 50.0;
/// Standing higher or lower by this share of a place's depth shows a foothold, which may begin a way out.
const FOOTHOLD: f64 = 0.1;
/// So long the player has to have tried to get out.
const TRIAL_FRAMES: u64 = 7200;
const PITS_MAX: usize = 1000;

/// What a way through the game has to remember.
#[derive(Clone, Copy, Default)]
pub(crate) struct Trail {
    /// The height at which the player last stood, and the context then, unless something has happened to it since.
    rest: Option<(f64, u64)>,
    has_dropped: bool,
    /// The height that it keeps, and for how many sights and frames.
    level: Option<(f64, u32, u64)>,
    /// The pit that it is in, and the screen when it landed.
    pit: Option<(usize, u64)>,
}

pub(crate) struct Pit {
    player: Player,
    floor: f64,
    ledge: f64,
    bounds: [Point; 2],
    /// The shortest known way in: its node and its frames.
    pub(crate) way: Option<(usize, u64, Trail)>,
    frames: u64,
    is_cleared: bool,
}

/// Where a sight was had.
pub(crate) struct Whereabouts<'a> {
    pub(crate) player: &'a Player,
    pub(crate) level: &'a str,
    pub(crate) is_flat: bool,
    pub(crate) context: u64,
    pub(crate) screen: u64,
}

#[derive(Default)]
pub(crate) struct Pits(pub(crate) Vec<Pit>);

pub(crate) fn height(place: Point, is_flat: bool) -> f64 {
    if is_flat { -place[1] } else { place[2] }
}

impl Pit {
    fn bounds_with(&self, place: Point) -> Option<[Point; 2]> {
        let [min, max] = [0, 1].map(|side| {
            [0, 1, 2].map(|axis| [f64::min, f64::max][side](self.bounds[side][axis], place[axis]))
        });
        (0..3).all(|axis| max[axis] - min[axis] <= WIDTH_MAX).then_some([min, max])
    }

    pub(crate) fn needs_trial(&self) -> bool {
        !self.is_cleared && self.frames < TRIAL_FRAMES && self.way.is_some()
    }

    pub(crate) fn fault(&self) -> Option<Fault> {
        let [mut min, mut max] =
            [0, 1].map(|side| self.bounds[side].map(|it| it.round() + [-STEP, STEP][side]));
        match self.player.is_flat {
            true => min[1] = (STEP - self.ledge).round(),
            false => max[2] = (self.ledge - STEP).round(),
        }
        let is_proven = !self.is_cleared && self.frames >= TRIAL_FRAMES && !self.player.name.is_empty();
        is_proven.then(|| Fault::of_pit(self.player.clone(), [min, max]))
    }
}

impl Pits {
    /// Follows a way by one sight. Gives the pit that it has just landed in.
    pub(crate) fn follow(
        &mut self,
        trail: &mut Trail,
        sight: &Sight,
        frames: u64,
        at: &Whereabouts,
    ) -> Option<usize> {
        let now = sight.place.map(|it| height(it, at.is_flat));
        let level = trail.level.filter(|it| now.is_some_and(|now| (now - it.0).abs() < 0.1));
        trail.level =
            level.map(|(at, sights, since)| (at, sights + 1, since + frames)).or(now.map(|it| (it, 1, 0)));
        // Two sights of one jump may be at the same height, but three that span so long are not.
        let is_firm = trail.level.is_some_and(|(_, sights, since)| sights >= 3 && since >= 8);
        if let Some((index, screen)) = trail.pit {
            let pit = &mut self.0[index];
            let has_climbed = |it: f64| (it - pit.floor).abs() > FOOTHOLD * (pit.ledge - pit.floor);
            let is_out =
                sight.stands && now.is_some_and(|it| it > pit.ledge - STEP || (is_firm && has_climbed(it)));
            match sight.place.and_then(|it| pit.bounds_with(it)).filter(|_| !is_out && screen == at.screen) {
                Some(bounds) => (pit.bounds, pit.frames) = (bounds, pit.frames + frames),
                None => (pit.is_cleared, trail.pit) = (true, None),
            }
        }
        trail.has_dropped |= sight.drop >= PIT_DEPTH_MIN;
        trail.rest.take_if(|_| sight.events.iter().any(|it| it.1));
        let (place, now) = sight.place.zip(now).filter(|_| sight.stands)?;
        let (rest, has_dropped) =
            (trail.rest.replace((now, at.context)), std::mem::take(&mut trail.has_dropped));
        let (ledge, _) = rest.filter(|it| {
            has_dropped && trail.pit.is_none() && it.0 - now >= PIT_DEPTH_MIN && it.1 == at.context
        })?;
        let is_it = |it: &Pit| {
            it.player.level == at.level && (it.floor - now).abs() < STEP && it.bounds_with(place).is_some()
        };
        let index = self.0.iter().position(is_it).or((self.0.len() < PITS_MAX).then_some(self.0.len()))?;
        if index == self.0.len() {
            let player = Player { level: at.level.to_owned(), is_flat: at.is_flat, ..at.player.clone() };
            self.0.push(Pit {
                player,
                floor: now,
                ledge,
                bounds: [place; 2],
                way: None,
                frames: 0,
                is_cleared: false,
            });
        }
        self.0[index].ledge = self.0[index].ledge.min(ledge);
        trail.pit = Some((index, at.screen));
        Some(index)
    }
}

#[test]
fn a_place_with_a_foothold_is_no_pit() {
    let is_fault = |(foothold, sights): (f64, usize)| {
        let player = Player { name: "Player".to_owned(), ..Player::default() };
        let at = Whereabouts { player: &player, level: "", is_flat: false, context: 0, screen: 0 };
        let (mut pits, mut trail) = (Pits::default(), Trail::default());
        for (z, drop) in [vec![(300.0, 0.0), (0.0, 300.0)], vec![(foothold, 0.0); sights]].concat() {
            let sight = Sight { place: Some([0.0, 0.0, z]), stands: true, drop, ..Sight::default() };
            pits.follow(&mut trail, &sight, TRIAL_FRAMES, &at);
        }
        pits.0[0].fault().is_some()
    };
    assert_eq!([(5.0, 3), (60.0, 2), (60.0, 3)].map(is_fault), [true, true, false]);
}
