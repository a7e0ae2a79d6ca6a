//! The pictures of the explorer's page, as SVG.

use std::collections::BTreeMap;
use std::fmt::Write;

use callboard_explore::{LevelMap, Report};
use quick_xml::escape::escape;

/// Along the longer side. A larger level has its squares joined.
const SQUARES_MAX: i64 = 160;

/// Where the player has been, seen from above. In 3D, forward is up.
pub(super) fn level(map: &LevelMap, report: &Report) -> String {
    let on_page = |[x, y]: [i64; 2]| if map.is_flat { [x, y] } else { [y, -x] };
    let all = || map.visits.iter().map(|(square, count)| (on_page(square.map(i64::from)), *count));
    let [min, max] = [i64::min, i64::max]
        .map(|pick| [0, 1].map(|axis| all().map(|it| it.0[axis]).reduce(pick).unwrap_or_default()));
    let joined = 1 + (max[0] - min[0]).max(max[1] - min[1]) / SQUARES_MAX;
    let square = |at: [i64; 2]| [0, 1].map(|axis| (at[axis] - min[axis]) / joined + 2);
    let mut squares = BTreeMap::new();
    all().for_each(|(at, count)| *squares.entry(square(at)).or_insert(0.0) += f64::from(count));
    let (most, [width, height]) =
        (squares.values().copied().fold(1.0, f64::max), square(max).map(|it| it + 3));
    let mut svg = format!(
        "<svg class=\"map\" role=\"img\" aria-label=\"where the player has been\" viewBox=\"0 0 {width} {height}\">"
    );
    for ([x, y], count) in squares {
        let opacity = 0.25 + 0.75 * count.ln_1p() / most.ln_1p();
        _ = write!(svg, "<rect x=\"{x}\" y=\"{y}\" width=\"1\" height=\"1\" opacity=\"{opacity:.2}\"/>");
    }
    for (finding, number) in report.findings.iter().zip(1..) {
        if let Some((_, place)) = finding.place.as_ref().filter(|it| it.0 == map.path) {
            let [x, y] = square(on_page([0, 1].map(|axis| (place[axis] / map.cell_size).floor() as i64)));
            let (radius, title) = (width.max(height) as f64 / 60.0, escape(&finding.message));
            _ = write!(
                svg,
                "<a href=\"#finding-{number}\"><circle cx=\"{x}.5\" cy=\"{y}.5\" r=\"{radius:.2}\"><title>{title}</title></circle></a>"
            );
        }
    }
    svg + "</svg>"
}

/// States over time, with a mark where each finding was first met.
pub(super) fn progress(report: &Report) -> String {
    let (frames, states) = (report.frames.max(1) as f64, report.states.max(1) as f64);
    let x = |at: u64| 600.0 * at as f64 / frames;
    let points =
        report.progress.iter().step_by(1 + report.progress.len() / 600).chain(report.progress.last());
    let points: String = points
        .map(|it| format!(" {:.1},{:.1}", x(it.frames), 120.0 - 120.0 * it.states as f64 / states))
        .collect();
    let marks = report.findings.iter().map(|it| {
        format!("<path d=\"M{:.1} 0v120\"><title>{}</title></path>", x(it.found_after), escape(&it.message))
    });
    format!(
        "<svg class=\"progress\" role=\"img\" aria-label=\"states over frames\" viewBox=\"-4 -4 608 142\">{}\
         <polyline points=\"0,120{points}\"/><text x=\"4\" y=\"8\">{states} states</text>\
         <text x=\"600\" y=\"134\" text-anchor=\"end\">{frames} frames, {:.0} s</text></svg>",
        marks.collect::<String>(),
        report.wall_seconds
    )
}
