//! Reads actors and the things that they share, and refuses whatever no world could have held.

use std::sync::Arc;

use callboard_api::{ActorId, Error, Hand};
use callboard_engine_api::ScriptCompiler;
use glam::{DAffine3, DVec3, Vec2, Vec3};

use super::schema::{self, Index};
use super::shared::SharedObjects;
use super::{damaged, require};
use crate::actor::{
    Actor, Attachment, Class, Driver, Ground, Role, Script, Traits, Walker, check_name, properties,
};
use crate::assets::{Cutout, decode_picture};
use crate::geometry::{Form, Mesh, MeshData, Model, PARTS_MAX, Part, Solid};
use crate::material::{Material, Texture, Wrap};
use crate::math::Aabb;
use crate::physics::prepare_colliders;

/// What reading may still make, which a few bytes could otherwise ask for without end.
pub struct ReadLimits {
    pub pieces: usize,
    /// Counted once for each scale that a mesh is used at.
    pub triangles: usize,
    pub texels: usize,
    /// Or else why there may be no scripts.
    pub compiler: Result<Arc<dyn ScriptCompiler>, Error>,
}

impl ReadLimits {
    pub fn generous(compiler: Result<Arc<dyn ScriptCompiler>, Error>) -> Self {
        Self { pieces: 4_000_000, triangles: 64_000_000, texels: 512 << 20, compiler }
    }

    /// For the game thread.
    pub fn quick(weight: usize) -> Self {
        Self { pieces: weight, triangles: weight, texels: 0, compiler: Err(damaged("its header")) }
    }
}

fn spend(left: &mut usize, count: usize, what: &str) -> Result<(), Error> {
    *left = left
        .checked_sub(count)
        .ok_or_else(|| Error::resource_exhausted(format!("it holds too many {what}")))?;
    Ok(())
}

fn pick<T: Clone>(list: &[T], index: Index) -> Result<T, Error> {
    list.get(index as usize).cloned().ok_or_else(|| damaged("a reference"))
}

fn pick_any<T: Clone>(list: &[T], index: Option<Index>) -> Result<Option<T>, Error> {
    index.map(|index| pick(list, index)).transpose()
}

fn within(vector: schema::Vector, most: f64, what: &str) -> Result<DVec3, Error> {
    let vector = DVec3::from(vector);
    require(vector.abs().max_element() <= most, what).map(|()| vector)
}

fn read_scale(scale: schema::Vector) -> Result<DVec3, Error> {
    let scale = within(scale, 1e9, "a scale")?;
    require(scale.abs().min_element() >= 1e-9, "a scale").map(|()| scale)
}

fn read_texture(
    path: String,
    png: &[u8],
    wrap: [u8; 2],
    limits: &mut ReadLimits,
) -> Result<Arc<Texture>, Error> {
    require(limits.texels > 0, "its header")?;
    let [across, down] = wrap.map(|index| pick(&[Wrap::Repeat, Wrap::Clamp, Wrap::Mirror], index.into()));
    let bitmap = decode_picture(png, Cutout::HALF).map_err(|_| damaged("a texture"))?;
    spend(&mut limits.texels, bitmap.texels.len(), "texels")?;
    Ok(Arc::new(Texture::new(path, bitmap, [across?, down?])))
}

fn read_mesh(mesh: schema::Mesh) -> Result<Mesh, Error> {
    let count = mesh.positions.len();
    let convex = matches!(mesh.kind, schema::MeshKind::Convex);
    let colors = if let schema::MeshKind::Colored(colors) = mesh.kind { colors } else { Vec::new() };
    let numbers = [mesh.positions.as_flattened(), mesh.normals.as_flattened(), mesh.uvs.as_flattened()];
    let is_sound =
        [mesh.normals.len(), mesh.uvs.len(), colors.len()].iter().all(|length| [0, count].contains(length))
            && mesh.triangles.as_flattened().iter().all(|corner| (*corner as usize) < count)
            && numbers.iter().copied().flatten().all(|number| number.abs() < 1e12);
    require(is_sound, "a mesh")?;
    let data = MeshData {
        positions: mesh.positions.into_iter().map(Vec3::from).collect(),
        normals: mesh.normals.into_iter().map(Vec3::from).collect(),
        uvs: mesh.uvs.into_iter().map(Vec2::from).collect(),
        colors,
        triangles: mesh.triangles,
    };
    Ok(Mesh { convex, ..Mesh::new(data).ok_or_else(|| damaged("a mesh"))? })
}

#[derive(Default)]
pub struct Unpacker {
    pub shared: SharedObjects,
}

impl Unpacker {
    pub fn read(&mut self, library: schema::Library, limits: &mut ReadLimits) -> Result<(), Error> {
        for schema::Texture { path, picture } in library.textures {
            let texture = match picture {
                schema::Picture::BuiltIn => {
                    Texture::find_built_in(&path).ok_or_else(|| damaged("a texture's name"))?
                }
                schema::Picture::Repeating(png) => read_texture(path, &png, [0; 2], limits)?,
                schema::Picture::Wrapped(png, wrap) => read_texture(path, &png, wrap, limits)?,
            };
            self.shared.textures.push(texture);
        }
        for material in library.materials {
            require(material.texture_size.0 >= 0.1, "a material")?;
            let material = Material {
                path: material.path,
                color: within(material.color, 1e6, "a colour")?.into(),
                texture: pick_any(&self.shared.textures, material.texture)?,
                texture_size: material.texture_size.0,
                glows: material.glows,
            };
            self.shared.materials.push(Arc::new(material));
        }
        for mesh in library.meshes {
            spend(&mut limits.triangles, mesh.triangles.len(), "triangles")?;
            self.shared.meshes.push(Arc::new(read_mesh(mesh)?));
        }
        for parts in library.models {
            require(parts.len() <= PARTS_MAX, "a model")?;
            let parts = parts.into_iter().map(|part| self.part(part)).collect::<Result<_, _>>()?;
            self.shared.models.push(Arc::new(Model { parts }));
        }
        for (model, scale) in library.solids {
            let model = pick(&self.shared.models, model)?;
            spend(&mut limits.pieces, model.parts.len(), "shapes")?;
            let solid = Solid::new(&model, read_scale(scale)?);
            spend(&mut limits.triangles, solid.triangles, "triangles")?;
            let is_sound =
                |it: &crate::geometry::Piece| it.from_actor.is_finite() && it.bounds.size().length() < 1e13;
            require(solid.pieces.iter().all(is_sound), "a shape")?;
            prepare_colliders(&solid);
            self.shared.solids.push(Arc::new(solid));
        }
        for (name, code) in library.scripts {
            let program = limits.compiler.clone()?.compile(&code)?;
            self.shared.scripts.push(Script { name: name.into(), program });
        }
        for traits in library.traits {
            let traits = self.traits(traits)?;
            self.shared.traits.push(Arc::new(traits));
        }
        Ok(())
    }

    fn part(&self, part: schema::Part) -> Result<Part, Error> {
        let transform = part.transform.map(|number| number.0);
        require(transform.iter().all(|number| number.abs() < 1e12), "a shape")?;
        Ok(Part {
            origin: None,
            form: match part.form {
                schema::Form::Box => Form::Box,
                schema::Form::Sphere => Form::Sphere,
                schema::Form::Cylinder => Form::Cylinder,
                schema::Form::Capsule => Form::Capsule,
                schema::Form::Mesh(mesh) => Form::Mesh(pick(&self.shared.meshes, mesh)?),
            },
            transform: DAffine3::from_cols_array(&transform),
            material: pick_any(&self.shared.materials, part.material)?,
            tangible: part.tangible,
            visible: part.visible,
        })
    }

    fn traits(&self, packed: schema::Traits) -> Result<Traits, Error> {
        let mut traits =
            Traits::new(&packed.class, Role::named(&packed.role).ok_or_else(|| damaged("a role"))?);
        traits.model = pick(&self.shared.models, packed.model)?;
        traits.script = pick_any(&self.shared.scripts, packed.script)?;
        traits.material = pick_any(&self.shared.materials, packed.material)?;
        traits.texture = pick_any(&self.shared.textures, packed.texture)?;
        let values = serde_json::from_str(&packed.properties).ok();
        values
            .and_then(|values| properties::restore(&mut traits, values))
            .ok_or_else(|| damaged("a property"))?;
        Ok(traits)
    }

    pub fn texture(&self, index: Index) -> Result<Arc<Texture>, Error> {
        pick(&self.shared.textures, index)
    }

    pub fn material(&self, index: Index) -> Result<Arc<Material>, Error> {
        pick(&self.shared.materials, index)
    }

    pub fn class(&self, class: &schema::Class) -> Result<Class, Error> {
        let (traits, solid) =
            (pick(&self.shared.traits, class.traits)?, pick(&self.shared.solids, class.solid)?);
        require(traits.model.parts.len() == solid.pieces.len(), "a shape")?;
        Ok(Class { traits, solid, asleep: class.asleep })
    }

    /// What it says of other actors is for its scene to check.
    pub fn actor(&self, packed: schema::Actor) -> Result<Actor, Error> {
        let Class { traits, solid, .. } =
            self.class(&schema::Class { traits: packed.traits, solid: packed.solid, asleep: false })?;
        require(packed.name.is_empty() || check_name(&packed.name).is_ok(), "a name")?;
        let activity = packed.activity.map(|activity| *activity).unwrap_or_default();
        let attachment = activity.attachment.map(|(parent, pose, is_right)| {
            let hand = is_right.map(|is_right| if is_right { Hand::Right } else { Hand::Left });
            pose.read().map(|pose| Attachment { parent, pose, hand })
        });
        require(
            [activity.yaw_rate, activity.jump, activity.swing].iter().all(|it| it.0.abs() <= 1e9),
            "a speed",
        )?;
        let mut actor = Actor {
            id: ActorId(packed.id),
            name: packed.name.into(),
            named: packed.named,
            traits,
            solid,
            pose: packed.pose.read()?,
            scale: read_scale(packed.scale)?,
            transform: DAffine3::IDENTITY,
            bounds: Aabb::EMPTY,
            velocity: within(activity.velocity, 1e13, "a speed")?,
            spin: within(activity.spin, 1e10, "a spin")?,
            awake: packed.awake,
            calm: activity.calm.0,
            travelled: packed.travelled,
            edition: packed.edition,
            attachment: attachment.transpose()?,
            driver: activity.driver.map(|direct| Driver { ticket: Driver::GONE, direct }),
            walker: Walker {
                drive: within(activity.drive, 1e5, "a speed")?,
                yaw_rate: activity.yaw_rate.0,
                jump: activity.jump.0,
                ground: activity.ground.map(|(slot, height)| Ground { slot, height: height.0 }),
                blocker: activity.blocker,
            },
            swing: activity.swing.0,
        };
        actor.set_pose(actor.pose);
        Ok(actor)
    }
}
