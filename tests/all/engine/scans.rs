//! STL and PLY files.

use serde_json::json;

use super::World;
use super::cameras::{hue_below, png};
use super::meshes::height_at;

/// A square of 1 m by 2 m, half a metre up.
const CORNERS: [[f32; 3]; 4] = [[0.0, 0.5, 0.0], [0.0, 0.5, 2.0], [1.0, 0.5, 2.0], [1.0, 0.5, 0.0]];
const TRIANGLES: [[usize; 3]; 2] = [[0, 1, 2], [0, 2, 3]];

/// Checks the square's shape, and gives the hues near its first and its last corner's side.
#[track_caller]
fn hues(world: &mut World) -> [&'static str; 2] {
    assert_eq!(world.state("scan")["bounds"], json!({"min": [0.0, 0.0, 50.0], "max": [100.0, 200.0, 50.0]}));
    [[10.0, 150.0], [90.0, 50.0]].map(|[x, y]| {
        assert_eq!(height_at(world, x, y), 50.0);
        hue_below(world, [x, y, 70.0])
    })
}

fn text_stl(name: &str) -> String {
    let facets = TRIANGLES.map(|triangle| {
        let corners = triangle.map(|at| CORNERS[at]).map(|[x, y, z]| format!("  vertex {x:e} {y} {z}\n"));
        format!("facet normal 0 0 0\n outer loop\n{} endloop\nendfacet\n", corners.concat())
    });
    format!("solid {name}\n{}endsolid {name}\n", facets.concat())
}

fn binary_stl(header: &[u8], attributes: [u16; 2]) -> Vec<u8> {
    let mut file = header.to_vec();
    file.resize(80, b' ');
    file.extend(2_u32.to_le_bytes());
    for (triangle, attribute) in TRIANGLES.into_iter().zip(attributes) {
        file.extend([0; 12]);
        file.extend(triangle.into_iter().flat_map(|at| CORNERS[at]).flat_map(f32::to_le_bytes));
        file.extend(attribute.to_le_bytes());
    }
    file
}

#[test]
fn stl_is_read_as_text_and_as_binary_with_either_kind_of_colours() {
    let mut world = World::empty();
    for (file, expected) in [
        (text_stl("part").into_bytes(), ["white", "white"]),
        (
            format!("\u{feff}{}", text_stl("").to_uppercase().replace('\n', "\r\n")).into_bytes(),
            ["white", "white"],
        ),
        (binary_stl(b"solid, says the header", [0, 0]), ["white", "white"]),
        (binary_stl(b"VisCAM", [0x8000 | 31 << 10, 0x8000 | 31]), ["red", "blue"]),
        (binary_stl(b"COLOR=\x00\xff\x00\xff", [31, 0x8000]), ["red", "green"]),
    ] {
        world.load("scan.stl", file);
        assert_eq!(hues(&mut world), expected);
    }
    world.load("two.STL", text_stl("Low") + &text_stl("High").replace(" 0.5 ", " 3 "));
    assert_eq!(["Low", "High"].map(|name| world.state(name)["location"][2].clone()), [50.0, 300.0]);
}

fn ply_header(format: &str, of_vertex: &str, faces: usize, of_face: &str) -> String {
    format!(
        "ply\nformat {format} 1.0\ncomment TextureFile Picture.png\nelement vertex 4\n\
         property float x\nproperty float y\nproperty float z\n{of_vertex}\
         element face {faces}\nproperty list uchar int vertex_indices\n{of_face}end_header\n"
    )
}

/// The square as text, with more numbers after each corner.
fn text_ply(of_vertex: &str, more: [&str; 4], of_face: &str, faces: &[&str]) -> String {
    let rows = CORNERS.iter().zip(more).map(|([x, y, z], more)| format!("{x} {y} {z} {more}\n"));
    ply_header("ascii", of_vertex, faces.len(), of_face) + &rows.collect::<String>() + &faces.join("\n")
}

const BYTE_COLORS: &str = "property uchar red\nproperty uchar green\nproperty uchar blue\n";

fn binary_ply(format: &str, word: fn(u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = ply_header(format, BYTE_COLORS, 1, "").into_bytes();
    for corner in CORNERS {
        file.extend(corner.map(|it| word(it.to_bits())).as_flattened());
        file.extend(if corner[0] == 0.0 { [255, 10, 13] } else { [13, 10, 255] });
    }
    file.push(4);
    file.extend([0, 1, 2, 3].map(word).as_flattened());
    file
}

#[test]
fn ply_is_read_in_each_format_with_the_colours_of_vertices_faces_or_a_texture() {
    let mut world = World::empty();
    world.upload("picture.png", png(2, &[[0, 255, 0], [0; 3], [0; 3], [0, 0, 255]]));
    let (quad, floats) = (["4 0 1 2 3"], BYTE_COLORS.replace("uchar", "float"));
    let by_vertex = text_ply(BYTE_COLORS, ["255 0 0", "255 0 0", "0 0 255", "0 0 255"], "", &quad);
    let by_corner = ["4 0 1 2 3 8 0 0 0 1 1 1 1 0"];
    for (file, expected) in [
        (text_ply("", [""; 4], "", &quad).into_bytes(), ["white", "white"]),
        (text_ply("", ["7 7"; 4], "", &quad).into(), ["white", "white"]),
        (by_vertex.replace('\n', "\r\n").into(), ["red", "blue"]),
        (text_ply(&floats, ["0 1 0", "0 1 0", "1 0 0", "1 0 0"], "", &quad).into(), ["green", "red"]),
        (text_ply("", [""; 4], BYTE_COLORS, &["3 0 1 2 0 0 255", "3 0 2 3 255 0 0"]).into(), ["blue", "red"]),
        (binary_ply("binary_little_endian", u32::to_le_bytes), ["red", "blue"]),
        (binary_ply("binary_big_endian", u32::to_be_bytes), ["red", "blue"]),
        (
            text_ply("property float s\nproperty float t\n", ["0 0", "0 1", "1 1", "1 0"], "", &quad).into(),
            ["green", "blue"],
        ),
        (
            text_ply(BYTE_COLORS, ["9 9 9"; 4], "property list uchar float texcoord\n", &by_corner).into(),
            ["green", "blue"],
        ),
    ] {
        world.load("scan.ply", file);
        assert_eq!(hues(&mut world), expected);
    }
}

#[test]
fn a_level_says_which_way_is_up_in_a_scan_and_what_its_unit_is() {
    let mut world = World::empty();
    world.upload("part.stl", text_stl("part"));
    world.load("level.toml", "[[actors]]\nname = 'Part'\nmesh = 'part.stl'\nup = 'z'\nunit = 10");
    assert_eq!(world.state("Part")["bounds"], json!({"min": [0.0, -5.0, 0.0], "max": [10.0, -5.0, 20.0]}));
}

#[test]
fn a_broken_scan_is_refused_with_the_cause() {
    let mut world = World::empty();
    let (stl, binary) = (text_stl("part"), binary_stl(b"solid", [0, 0]));
    let ply = text_ply("", [""; 4], "", &["4 0 1 2 3"]);
    for (name, file, part) in [
        ("a.stl", Vec::new(), "this is not STL"),
        ("a.stl", stl.replace("endsolid part", "").into(), "cut short"),
        ("a.stl", stl.replacen("0.5", "half", 1).into(), "a.stl:4: `half`"),
        ("a.stl", binary[..150].to_vec(), "it has 1 of its 2 triangles"),
        ("a.stl", [&binary[..96], &f32::NAN.to_le_bytes(), &binary[100..]].concat(), "not a number"),
        ("a.ply", stl.clone().into(), "this is not PLY"),
        ("a.ply", text_ply("", [""; 4], "", &[]).into(), "make a mesh of its points"),
        ("a.ply", ply.replace("float y", "real y").into(), "a.ply:6: `real`"),
        ("a.ply", ply.replace("2 3", "2 4").into(), "face 0: it uses vertex 4"),
        ("a.ply", ply.replace("vertex 4", "vertex 4000000000").into(), "cut short"),
        ("a.ply", ply.replace("0 0.5 2", "0 0.5").into(), "vertex 1: its line has too few numbers"),
        ("a.ply", ply.replace("4 0 1", "1e12 0 1").into(), "a list may have"),
    ] {
        let path = world.upload(name, file);
        world.refuses("LoadLevel", json!({"levelPath": path}), "INVALID_ARGUMENT", part);
    }
}
