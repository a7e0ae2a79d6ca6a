//! The parts of a glTF document that are read, with the extensions that change them.
//!
//! Invariant: all else is skipped, so a flaw in an animation or a light does not stop a mesh. Nothing here is checked.

use std::collections::BTreeMap;

use serde::Deserialize;

pub(super) type Attributes = BTreeMap<String, usize>;

/// Declares objects whose every field may be left out.
macro_rules! objects {
    ($($(#[$docs:meta])* $name:ident { $($(#[$attribute:meta])* $field:ident: $kind:ty,)* })*) => {$(
        $(#[$docs])*
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub(super) struct $name { $($(#[$attribute])* pub(super) $field: $kind,)* }
    )*};
}

objects! {
    /// What has the same form in every version.
    Head {
        asset: Option<Asset>,
        extensions_required: Vec<String>,
    }
    Asset {
        version: serde_json::Value,
        min_version: serde_json::Value,
    }
    Root {
        scene: Option<usize>,
        scenes: Vec<Scene>,
        nodes: Vec<Node>,
        meshes: Vec<Mesh>,
        skins: Vec<Skin>,
        materials: Vec<Material>,
        textures: Vec<Texture>,
        samplers: Vec<Sampler>,
        images: Vec<Image>,
        accessors: Vec<Accessor>,
        buffer_views: Vec<View>,
        buffers: Vec<Buffer>,
    }
    Scene {
        nodes: Vec<usize>,
    }
    Node {
        name: Option<String>,
        children: Vec<usize>,
        mesh: Option<usize>,
        skin: Option<usize>,
        weights: Option<Vec<f64>>,
        matrix: Option<[f32; 16]>,
        translation: Option<[f32; 3]>,
        rotation: Option<[f32; 4]>,
        scale: Option<[f32; 3]>,
        extensions: NodeExtensions,
    }
    NodeExtensions {
        #[serde(rename = "EXT_mesh_gpu_instancing")]
        instancing: Option<Instancing>,
        #[serde(rename = "KHR_node_visibility")]
        visibility: Visibility,
    }
    Instancing {
        attributes: Attributes,
    }
    Visibility {
        visible: Option<bool>,
    }
    Skin {
        joints: Vec<usize>,
        inverse_bind_matrices: Option<usize>,
    }
    Mesh {
        name: Option<String>,
        primitives: Vec<Primitive>,
        weights: Vec<f64>,
    }
    Primitive {
        attributes: Attributes,
        indices: Option<usize>,
        material: Option<usize>,
        mode: Option<u32>,
        targets: Vec<Attributes>,
        extensions: PrimitiveExtensions,
    }
    PrimitiveExtensions {
        #[serde(rename = "KHR_draco_mesh_compression")]
        draco: Option<Draco>,
    }
    Draco {
        buffer_view: usize,
        attributes: Attributes,
    }
    Material {
        name: Option<String>,
        pbr_metallic_roughness: BaseColor,
        alpha_mode: String,
        alpha_cutoff: Option<f32>,
        extensions: MaterialExtensions,
    }
    MaterialExtensions {
        #[serde(rename = "KHR_materials_pbrSpecularGlossiness")]
        diffuse: Option<BaseColor>,
        #[serde(rename = "KHR_materials_unlit")]
        unlit: Option<serde::de::IgnoredAny>,
    }
    BaseColor {
        #[serde(alias = "diffuseFactor")]
        base_color_factor: Option<[f32; 4]>,
        #[serde(alias = "diffuseTexture")]
        base_color_texture: Option<TextureUse>,
    }
    TextureUse {
        index: usize,
        tex_coord: u32,
        extensions: TextureUseExtensions,
    }
    TextureUseExtensions {
        #[serde(rename = "KHR_texture_transform")]
        transform: TextureTransform,
    }
    TextureTransform {
        offset: [f64; 2],
        rotation: f64,
        scale: Option<[f64; 2]>,
        tex_coord: Option<u32>,
    }
    Texture {
        source: Option<usize>,
        sampler: Option<usize>,
        extensions: TextureExtensions,
    }
    TextureExtensions {
        #[serde(rename = "EXT_texture_webp")]
        webp: OtherSource,
    }
    OtherSource {
        source: Option<usize>,
    }
    Sampler {
        wrap_s: u32,
        wrap_t: u32,
    }
    Image {
        uri: String,
        buffer_view: Option<usize>,
    }
    Accessor {
        buffer_view: Option<usize>,
        byte_offset: usize,
        component_type: u32,
        normalized: bool,
        count: usize,
        r#type: String,
        sparse: Option<Sparse>,
    }
    Sparse {
        count: usize,
        indices: SparseList,
        values: SparseList,
    }
    SparseList {
        buffer_view: usize,
        byte_offset: usize,
        component_type: u32,
    }
    View {
        buffer: usize,
        byte_offset: usize,
        byte_length: usize,
        byte_stride: usize,
        extensions: ViewExtensions,
    }
    ViewExtensions {
        #[serde(rename = "KHR_meshopt_compression", alias = "EXT_meshopt_compression")]
        meshopt: Option<Meshopt>,
    }
    Meshopt {
        buffer: usize,
        byte_offset: usize,
        byte_length: usize,
        byte_stride: usize,
        count: usize,
        mode: String,
        filter: Option<String>,
    }
    Buffer {
        uri: Option<String>,
    }
}
