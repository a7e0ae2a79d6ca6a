//! A menu without a renderer, with a button that follows `Interaction` and widgets that follow picking.
//!
//!     callboard test host/bevy/examples/menu.test.js --launch target/debug/examples/menu
//!
//! It registers no level, so each test gets a process of its own.

use std::time::Duration;

use bevy::app::ScheduleRunnerPlugin;
use bevy::camera::RenderTargetInfo;
use bevy::input_focus::tab_navigation::{TabGroup, TabIndex, TabNavigationPlugin};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::{self as widgets, Activate, Checkbox, checkbox_self_update, observe};
use bevy::window::WindowResolution;
use callboard_bevy::CallboardPlugin;

/// Not 1, so that logical and physical pixels differ.
const SCALE: f32 = 2.0;
const WINDOW: UVec2 = UVec2::new(1600, 1200);

#[derive(Component)]
struct Status;

#[derive(Component)]
struct Start;

#[derive(Component)]
struct Shutter;

fn main() -> AppExit {
    let resolution = WindowResolution::new(WINDOW.x, WINDOW.y).with_scale_factor_override(SCALE);
    let window = WindowPlugin { primary_window: Some(Window { resolution, ..default() }), ..default() };
    let log = LogPlugin { custom_layer: callboard_bevy::log_layer, ..default() };
    App::new()
        .add_plugins((DefaultPlugins.set(window).set(log), TabNavigationPlugin, CallboardPlugin::default()))
        .add_plugins(ScheduleRunnerPlugin::run_loop(Duration::from_secs(1) / 60))
        .add_systems(Startup, build)
        .add_systems(Update, count_starts)
        .run()
}

fn row(height: f32) -> Node {
    Node { width: px(200), height: px(height), flex_shrink: 0.0, ..default() }
}

fn button(text: &str) -> impl Bundle + use<> {
    (row(40.0), widgets::Button, children![Text::new(text)])
}

fn build(mut commands: Commands) {
    // A renderer would find this out.
    let mut camera = Camera::default();
    camera.computed.target_info = Some(RenderTargetInfo { physical_size: WINDOW, scale_factor: SCALE });
    commands.spawn((Camera2d, camera));

    let column = Node { flex_direction: FlexDirection::Column, ..default() };
    let list = Node { overflow: Overflow::scroll_y(), height: px(100), ..column.clone() };
    let shutter = Node { position_type: PositionType::Absolute, top: px(0), ..row(40.0) };
    commands.spawn((Name::new("Menu"), column, TabGroup::new(0))).with_children(|menu| {
        menu.spawn((Name::new("Start"), Start, row(40.0), Button, children![Text::new("Start")]));
        menu.spawn((Name::new("Status"), Text::new("Status: "), children![(Status, TextSpan::new("new"))]));
        menu.spawn((button("Continue"), InteractionDisabled));
        menu.spawn((button("Secret"), Visibility::Hidden));
        menu.spawn(button("Lock")).observe(
            |_: On<Activate>, mut shutter: Single<&mut Visibility, With<Shutter>>| {
                **shutter = Visibility::Inherited;
            },
        );
        menu.spawn((row(40.0), Checkbox, observe(checkbox_self_update), children![Text::new("Music")]));
        menu.spawn((row(40.0), EditableText::new("Nobody"), AccessibleLabel::new("Player"), TabIndex(0)));
        menu.spawn((Name::new("Levels"), list)).with_children(|list| {
            for text in (1..=20).map(|number| format!("Level {number}")) {
                list.spawn(button(&text)).observe(
                    move |_: On<Activate>, mut status: Single<&mut TextSpan, With<Status>>| {
                        status.0.clone_from(&text)
                    },
                );
            }
        });
        menu.spawn((
            Name::new("Shutter"),
            Shutter,
            shutter,
            BackgroundColor(Color::BLACK),
            Visibility::Hidden,
        ));
    });
}

fn count_starts(
    start: Single<Ref<Interaction>, With<Start>>,
    mut status: Single<&mut TextSpan, With<Status>>,
    mut count: Local<u32>,
) {
    if start.is_changed() && **start == Interaction::Pressed {
        *count += 1;
        status.0 = format!("start {}", *count);
    }
}
