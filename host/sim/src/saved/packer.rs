//! Writes actors, and once each of the things that they share.

use std::collections::HashMap;
use std::sync::Arc;

use callboard_api::{Error, Hand};

use super::schema::{self, Index, Real};
use super::shared::{Kind, SharedObjects, address};
use crate::actor::{Actor, Class, Script, Traits, properties};
use crate::assets::png_of;
use crate::geometry::{Form, Mesh, Model};
use crate::material::{Material, Texture, Wrap};

#[derive(Default)]
pub struct Packer<'a> {
    /// What the levels hold already, each with the index of its first thing of each kind.
    levels: Vec<(&'a SharedObjects, [Index; Kind::COUNT])>,
    /// Of the level to look in first, so that the result does not depend on what levels happen to share.
    pub preferred: usize,
    next: [Index; Kind::COUNT],
    known: HashMap<usize, Index>,
    pub library: schema::Library,
    pub shared: SharedObjects,
    /// Why something could not be written.
    pub fault: Option<Error>,
}

impl<'a> Packer<'a> {
    pub fn inherit(&mut self, shared: &'a SharedObjects) {
        self.levels.push((shared, self.next));
        self.next.iter_mut().zip(shared.counts()).for_each(|(next, count)| *next += count);
    }

    /// A thing's index. If it has none yet, `add` puts it at the end of its list.
    fn index(&mut self, kind: Kind, address: usize, add: impl FnOnce(&mut Self)) -> Index {
        let mut levels = self.levels.get(self.preferred).into_iter().chain(&self.levels);
        let inherited =
            levels.find_map(|(shared, first)| Some(first[kind as usize] + shared.index_of(address)?));
        inherited.or_else(|| self.known.get(&address).copied()).unwrap_or_else(|| {
            add(self);
            self.known.insert(address, self.next[kind as usize]);
            self.next[kind as usize] += 1;
            self.next[kind as usize] - 1
        })
    }

    pub fn texture(&mut self, texture: &Arc<Texture>) -> Index {
        self.index(Kind::Texture, address(texture), |packer| {
            let picture = match texture.picture().map(png_of) {
                None => schema::Picture::BuiltIn,
                Some(png) if texture.wrap == [Wrap::Repeat; 2] => schema::Picture::Repeating(png),
                Some(png) => schema::Picture::Wrapped(png, texture.wrap.map(|wrap| wrap as u8)),
            };
            packer.library.textures.push(schema::Texture { path: texture.path.clone(), picture });
            packer.shared.textures.push(texture.clone());
        })
    }

    pub fn material(&mut self, material: &Arc<Material>) -> Index {
        self.index(Kind::Material, address(material), |packer| {
            let texture = material.texture.as_ref().map(|texture| packer.texture(texture));
            packer.library.materials.push(schema::Material {
                path: material.path.clone(),
                color: glam::DVec3::from(material.color).into(),
                texture,
                texture_size: Real(material.texture_size),
                glows: material.glows,
            });
            packer.shared.materials.push(material.clone());
        })
    }

    fn mesh(&mut self, mesh: &Arc<Mesh>) -> Index {
        self.index(Kind::Mesh, address(mesh), |packer| {
            packer.library.meshes.push(schema::Mesh {
                positions: mesh.data.positions.iter().map(|it| it.to_array()).collect(),
                normals: mesh.data.normals.iter().map(|it| it.to_array()).collect(),
                uvs: mesh.data.uvs.iter().map(|it| it.to_array()).collect(),
                triangles: mesh.data.triangles.clone(),
                kind: match &mesh.data.colors[..] {
                    [] if mesh.convex => schema::MeshKind::Convex,
                    [] => schema::MeshKind::Plain,
                    colors => schema::MeshKind::Colored(colors.to_vec()),
                },
            });
            packer.shared.meshes.push(mesh.clone());
        })
    }

    fn model(&mut self, model: &Arc<Model>) -> Index {
        self.index(Kind::Model, address(model), |packer| {
            let parts = model.parts.iter().map(|part| schema::Part {
                form: match &part.form {
                    Form::Box => schema::Form::Box,
                    Form::Sphere => schema::Form::Sphere,
                    Form::Cylinder => schema::Form::Cylinder,
                    Form::Capsule => schema::Form::Capsule,
                    Form::Mesh(mesh) => schema::Form::Mesh(packer.mesh(mesh)),
                },
                transform: part.transform.to_cols_array().map(Real),
                material: part.material.as_ref().map(|material| packer.material(material)),
                tangible: part.tangible,
                visible: part.visible,
            });
            let parts = parts.collect();
            packer.library.models.push(parts);
            packer.shared.models.push(model.clone());
        })
    }

    fn script(&mut self, script: &Script) -> Index {
        self.index(Kind::Script, address(&script.program), |packer| {
            match script.program.code() {
                Some(code) => packer.library.scripts.push((script.name.to_string(), (*code).clone())),
                None => {
                    packer.fault = Some(Error::unimplemented(format!("`{}` cannot be saved", script.name)))
                }
            }
            packer.shared.scripts.push(script.clone());
        })
    }

    fn traits(&mut self, traits: &Arc<Traits>) -> Index {
        self.index(Kind::Traits, address(traits), |packer| {
            let packed = schema::Traits {
                class: traits.class.to_string(),
                role: traits.role.name().to_owned(),
                model: packer.model(&traits.model),
                script: traits.script.as_ref().map(|script| packer.script(script)),
                material: traits.material.as_ref().map(|material| packer.material(material)),
                texture: traits.texture.as_ref().map(|texture| packer.texture(texture)),
                properties: serde_json::to_string(&properties::own_values(traits))
                    .expect("it is JSON already"),
            };
            packer.library.traits.push(packed);
            packer.shared.traits.push(traits.clone());
        })
    }

    pub fn class(&mut self, class: &Class, scale: glam::DVec3) -> schema::Class {
        let solid = self.index(Kind::Solid, address(&class.solid), |packer| {
            let model = packer.model(&class.traits.model);
            packer.library.solids.push((model, scale.into()));
            packer.shared.solids.push(class.solid.clone());
        });
        schema::Class { traits: self.traits(&class.traits), solid, asleep: class.asleep }
    }

    pub fn actor(&mut self, actor: &Actor) -> schema::Actor {
        let class = Class { traits: actor.traits.clone(), solid: actor.solid.clone(), asleep: false };
        let schema::Class { traits, solid, .. } = self.class(&class, actor.scale);
        let activity = schema::Activity {
            velocity: actor.velocity.into(),
            spin: actor.spin.into(),
            calm: Real(actor.calm),
            swing: Real(actor.swing),
            attachment: (actor.attachment)
                .map(|it| (it.parent, it.pose.into(), it.hand.map(|hand| hand == Hand::Right))),
            driver: actor.driver.map(|driver| driver.direct),
            drive: actor.walker.drive.into(),
            yaw_rate: Real(actor.walker.yaw_rate),
            jump: Real(actor.walker.jump),
            ground: actor.walker.ground.map(|ground| (ground.slot, Real(ground.height))),
            blocker: actor.walker.blocker,
        };
        schema::Actor {
            id: actor.id.0,
            name: actor.name.to_string(),
            named: actor.named,
            traits,
            solid,
            pose: actor.pose.into(),
            scale: actor.scale.into(),
            travelled: actor.travelled,
            awake: actor.awake,
            edition: actor.edition,
            activity: (activity != schema::Activity::default()).then(|| Box::new(activity)),
        }
    }
}
