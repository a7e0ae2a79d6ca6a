//! Guesses a short way from a long one: only the steps that changed something, and the straight way to each.

use callboard_player::{Point, Step, distance};

/// In cm. From so near, a step is taken without going anywhere first.
const NEAR: f64 = 30.0;

/// Each step comes with the player's place and the context after it. What leads back to an earlier context is left out.
pub(crate) fn condense<'a>(way: impl IntoIterator<Item = (&'a Step, Option<Point>, u64)>) -> Vec<Step> {
    // The steps so far, and for each context how many there were when it was reached.
    let (mut steps, mut reached) = (Vec::new(), Vec::<(u64, usize, Option<Point>)>::new());
    let (mut before, mut way) = (None, way.into_iter().peekable());
    while let Some((step, place, context)) = way.next() {
        let known = reached.iter().position(|it| it.0 == context);
        if let Some(index) = known {
            reached.truncate(index + 1);
            steps.truncate(reached[index].1);
        }
        // Nothing is known of the context before the first step.
        if known.is_none() || way.peek().is_none() {
            let here = reached.last().and_then(|it| it.2);
            let is_navigation = matches!(step, Step::Call(it, _) if it.command == "NavigateToLocation");
            let is_far = |it: &Point| here.is_none_or(|here| distance(here, *it) > NEAR) && !is_navigation;
            steps.extend(before.filter(is_far).map(Step::GoTo));
            // A trigger has to be left before it is entered again.
            let is_same_goal = is_navigation
                && here.zip(place).is_some_and(|(here, place)| distance(here, place) < 10.0 * NEAR);
            steps.extend(before.filter(|_| is_same_goal).map(Step::GoTo));
            steps.push(step.clone());
            reached.push((context, steps.len(), place));
        }
        before = place;
    }
    steps
}

#[test]
fn only_what_leads_on_is_kept() {
    let wait = |frames| Step::Hold(Vec::new(), frames);
    let steps = [1, 2, 3, 4, 5, 6].map(wait);
    let way = steps
        .iter()
        .zip([0, 7, 0, 0, 8, 8])
        .zip(0..)
        .map(|((step, context), x)| (step, Some([f64::from(x) * 100.0; 3]), context));
    assert_eq!(condense(way), [wait(1), Step::GoTo([300.0; 3]), wait(5), wait(6)]);
}
