//! The kit's primitives, over a Bevy `World`.
//!
//! Invariant: all state is kept in the `World`.

use std::borrow::Cow;
use std::sync::Arc;

use bevy::prelude::*;
use callboard_api::{ClassInfo, CommandInfo, Error, make};
use callboard_engine::kit::glam::DVec3;
use callboard_engine::kit::{
    self, Feature, Game, GameAccess, Handle, Identity, Input, InputQueue, Levels, Placement, Pose, RayFilter,
    Returned, y_up,
};
use serde_json::{Map, Value};

use crate::actors::{self, entity};
use crate::catalog::Catalog;
use crate::components::{Hitbox, Tags};
use crate::events::{self, handle};
use crate::loan::Loan;
#[cfg(feature = "ui")]
use crate::ui;
use crate::{frames, input, levels, rays, reflection, space};

pub(crate) struct LentGame(pub(crate) Arc<Loan>);

impl GameAccess for LentGame {
    fn with(&self, work: &mut dyn FnMut(&mut dyn Game)) {
        self.0.with(|world| work(&mut BevyGame(world)));
    }
}

struct BevyGame<'a>(&'a mut World);

fn in_centimetres(hitbox: &Hitbox) -> kit::Hitbox {
    kit::Hitbox { size: 100.0 * y_up::extent_out(hitbox.size.into()), solid: hitbox.solid }
}

impl BevyGame<'_> {
    fn catalog(&self) -> &Catalog {
        self.0.resource()
    }
}

impl Game for BevyGame<'_> {
    fn features(&self) -> &[Feature] {
        #[cfg(feature = "ui")]
        if self.0.contains_resource::<bevy::ui::UiStack>() {
            return &[Feature::Input, Feature::Rays, Feature::Devices, Feature::Menus];
        }
        &[Feature::Input, Feature::Rays]
    }

    fn step(&mut self, seconds: f64, _: &mut InputQueue) {
        frames::step(self.0, seconds);
    }

    fn settle(&mut self) {
        self.0.flush();
        events::read_messages(self.0);
    }

    fn spawn(&mut self, class: &str, name: Option<&str>, pose: Pose) -> Result<Handle, Error> {
        let (_, class) = self.catalog().class(class)?;
        let entity =
            (class.spawn)(self.0, space::transform(pose), name.map(|name| Name::new(name.to_owned())));
        self.0.flush();
        space::propagate(self.0, entity);
        Ok(handle(entity))
    }

    fn destroy(&mut self, actor: Handle) -> Result<(), Error> {
        let _the_game_may_have_done_it = self.0.try_despawn(entity(actor));
        Ok(())
    }

    fn identity(&self, actor: Handle) -> Identity {
        actors::identity(self.0, entity(actor))
    }

    fn name(&self, actor: Handle) -> Option<Cow<'_, str>> {
        self.0.get::<Name>(entity(actor)).map(|name| name.as_str().into())
    }

    fn set_tags(&mut self, actor: Handle, tags: Vec<String>) -> Result<(), Error> {
        self.0
            .get_entity_mut(entity(actor))
            .into_iter()
            .zip([tags])
            .for_each(|(mut it, tags)| _ = it.insert(Tags(tags)));
        Ok(())
    }

    fn parent(&self, actor: Handle) -> Option<Handle> {
        self.0.get::<ChildOf>(entity(actor)).map(|it| handle(it.parent()))
    }

    fn pose(&self, actor: Handle) -> Pose {
        space::pose(self.0, entity(actor))
    }

    fn place(&mut self, actor: Handle, to: Placement) -> Result<(), Error> {
        space::place(self.0, entity(actor), to)
    }

    fn bounds(&self, actor: Handle) -> Option<[DVec3; 2]> {
        self.0.get(entity(actor)).map(|hitbox| in_centimetres(hitbox).bounds(self.pose(actor)))
    }

    fn hitboxes(&mut self) -> Vec<(Handle, kit::Hitbox)> {
        self.0
            .query::<(Entity, &Hitbox)>()
            .iter(self.0)
            .map(|(it, hitbox)| (handle(it), in_centimetres(hitbox)))
            .collect()
    }

    fn cast_ray(
        &mut self,
        start: DVec3,
        way: DVec3,
        length: f64,
        filter: &RayFilter,
    ) -> Result<Option<kit::RayHit>, Error> {
        let casters = self.catalog().ray_casters.clone();
        rays::cast(self.0, &casters, (start, way, length), filter)
    }

    fn property(&self, actor: Handle, path: &[&str]) -> Result<Value, Error> {
        reflection::read(self.0, entity(actor), path)
    }

    fn set_property(&mut self, actor: Handle, path: &[&str], value: Value) -> Result<(), Error> {
        reflection::write(self.0, entity(actor), path, value)?;
        // It may have been the `Transform`.
        space::propagate(self.0, entity(actor));
        Ok(())
    }

    fn variables(&mut self, actor: Handle) -> Option<Map<String, Value>> {
        let components = reflection::describe_entity(self.0, entity(actor)).into_iter();
        Some(components.filter(|it| it.name != "Transform").map(|it| (it.name, it.value)).collect())
    }

    fn play(&mut self) -> kit::Play {
        let mut play = kit::Play::default();
        play.actions = self.catalog().actions.names().map(str::to_owned).collect();
        (play.axes, play.keys) = (play.actions.clone(), kit::usual_keys(self));
        play
    }

    fn describe_actor(&mut self, actor: Handle) -> ClassInfo {
        make!(ClassInfo { properties: reflection::describe_entity(self.0, entity(actor)) })
    }

    fn describe_class(&mut self, class: &str) -> Result<ClassInfo, Error> {
        let (name, class) = self.catalog().class(class)?;
        Ok(make!(ClassInfo {
            class: name.to_owned(),
            properties: reflection::describe_component(self.0, class.component)
        }))
    }

    fn commands(&self) -> Vec<CommandInfo> {
        self.catalog().commands.iter().map(|(_, command)| command.info.clone()).collect()
    }

    fn call_command(&mut self, name: &str, parameters: Map<String, Value>) -> Result<Returned, Error> {
        let run =
            self.catalog().commands.get(name).ok_or_else(|| Error::unknown_command(name))?.1.run.clone();
        run(self.0, parameters).map(Returned::Value)
    }

    fn check_input(&self, input: Input) -> Result<Input, Error> {
        input::check(self.0, input)
    }

    #[cfg(feature = "ui")]
    fn elements(&mut self, limit: usize) -> Vec<kit::Element> {
        ui::elements::all(self.0, limit)
    }

    #[cfg(feature = "ui")]
    fn obstruction(&mut self, element: kit::ElementId, point: kit::glam::Vec2) -> Option<String> {
        let cover = handle(ui::reach::cover(self.0, entity(element.0), point.to_array().into())?);
        let path =
            ui::elements::all(self.0, usize::MAX).into_iter().find(|it| it.id.0 == cover).map(|it| it.path);
        Some(format!("covered: {} is in the way", path.as_deref().unwrap_or("a node")))
    }

    #[cfg(feature = "ui")]
    fn scroll_into_view(&mut self, element: kit::ElementId) {
        ui::reach::scroll_into_view(self.0, entity(element.0));
    }

    #[cfg(feature = "ui")]
    fn focus(&mut self, element: kit::ElementId) -> Result<(), Error> {
        ui::reach::focus(self.0, entity(element.0))
    }

    fn levels(&self) -> Levels {
        levels::describe(self.0)
    }

    fn find_level(&self, name: Option<&str>) -> Result<String, Error> {
        levels::find(self.0, name)
    }

    fn clear_level(&mut self) {
        input::release_all(self.0);
        levels::clear(self.0);
    }

    fn build_level(&mut self, path: &str, seed: u64) -> Result<(), Error> {
        levels::build(self.0, path, seed)
    }
}
