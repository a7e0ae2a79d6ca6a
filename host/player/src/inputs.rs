//! Which inputs walk and which jump, going by their names.

use crate::episode::Input;

/// An input with one of these in its name moves the view, or a part of the player.
const VIEW_WORDS: [&str; 9] = ["look", "camera", "cam", "view", "aim", "turn", "rotate", "zoom", "scroll"];
/// Clockwise.
const DIRECTIONS: [&[&str]; 4] = [
    &["forward", "forwards", "up", "north", "w"],
    &["right", "east", "d"],
    &["backward", "backwards", "back", "down", "south", "s"],
    &["left", "west", "a"],
];

#[derive(Clone, Default, PartialEq)]
pub struct Inputs {
    pub all: Vec<Input>,
    /// Forward or up, right, back or down, and left.
    pub moves: [Option<Input>; 4],
    pub jump: Option<Input>,
    /// Those that do none of that.
    pub others: Vec<Input>,
}

fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut was_lower) = (String::new(), false);
    for letter in name.chars() {
        spaced.extend((was_lower && letter.is_uppercase()).then_some(' '));
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        was_lower = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn direction(input: &Input) -> Option<usize> {
    let words = words(input.name());
    // A letter means a direction only as a key.
    let of = |word: &String| {
        DIRECTIONS
            .iter()
            .position(|it| it.contains(&word.as_str()))
            .filter(|_| word.len() > 1 || input.key.is_some())
    };
    let found =
        words.iter().rev().find_map(of).filter(|_| !words.iter().any(|it| VIEW_WORDS.contains(&it.as_str())));
    found.map(|index| if input.value == Some(-1) { (index + 2) % 4 } else { index })
}

impl Inputs {
    pub fn new(all: Vec<Input>) -> Self {
        let mut inputs = Self::default();
        for input in &all {
            let jumps = words(input.name()).iter().any(|it| it == "jump" || it == "space");
            let slot =
                direction(input).map(|index| &mut inputs.moves[index]).or(jumps.then_some(&mut inputs.jump));
            match slot {
                Some(slot @ None) => *slot = Some(input.clone()),
                _ => inputs.others.push(input.clone()),
            }
        }
        Self { all, ..inputs }
    }

    /// Those for one of the eight ways, counted clockwise from forward.
    pub fn towards(&self, way: usize) -> Vec<Input> {
        let sides = [way / 2 % 4, way.div_ceil(2) % 4];
        sides[..1 + way % 2].iter().filter_map(|side| self.moves[*side].clone()).collect()
    }

    pub(crate) fn can_walk(&self) -> bool {
        self.moves.iter().any(Option::is_some)
    }
}

#[test]
fn names_say_which_way_an_input_goes() {
    let action = |name: &str, value| Input { action: Some(name.into()), value, ..Input::default() };
    let names = ["look_left", "MoveForward", "left_stick_right", "button_a", "jump_p1", "shoot"];
    let inputs = Inputs::new(
        names.map(|it| action(it, None)).into_iter().chain([action("MoveForward", Some(-1))]).collect(),
    );
    let named = |inputs: &[Input]| Vec::from_iter(inputs.iter().map(|it| it.name().to_owned()));
    assert_eq!(named(&inputs.towards(1)), ["MoveForward", "left_stick_right"]);
    assert_eq!((inputs.towards(4), inputs.towards(6)), (vec![action("MoveForward", Some(-1))], vec![]));
    assert_eq!(named(&inputs.others), ["look_left", "button_a", "shoot"]);
}
