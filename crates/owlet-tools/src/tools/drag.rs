//! Pointer paths and drags.

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<DragDrop>().add::<Html5DragDrop>().add::<MouseMove>();
}

/// Drags from one element or point to another. It works for native and scripted dragging alike.
#[derive(Deserialize, ToSchema)]
struct DragDrop {
    /// What to drag; or give start_x and start_y, in viewport pixels.
    source_selector: Option<Selector>,
    /// Where to drop it; or give end_x and end_y.
    target_selector: Option<Selector>,
    start_x: Option<f64>,
    start_y: Option<f64>,
    end_x: Option<f64>,
    end_y: Option<f64>,
    /// [x, y] points to pass through.
    mid_points: Option<Vec<[f64; 2]>>,
}

impl Tool for DragDrop {
    const SPEC: Spec = Spec::action("browser_drag_drop");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let place = |selector: Option<Selector>, x: Option<f64>, y: Option<f64>, names: &str| {
            let point = x.zip(y).map(|(x, y)| Selector::Point(x, y));
            selector.or(point).ok_or_else(|| ToolError::needs(names))
        };
        let from = place(
            self.source_selector,
            self.start_x,
            self.start_y,
            "source_selector (or start_x and start_y)",
        )?;
        let to = place(
            self.target_selector,
            self.end_x,
            self.end_y,
            "target_selector (or end_x and end_y)",
        )?;
        let via: Vec<_> = points(self.mid_points).collect();
        Ok(done_with(format!("Dragged {from} to {to}"), page.drag(&from, &via, &to).await?))
    }
}

fn points(given: Option<Vec<[f64; 2]>>) -> impl Iterator<Item = (f64, f64)> {
    given.into_iter().flatten().map(|[x, y]| (x, y))
}

/// Drags one element onto another; the same as browser_drag_drop with selectors.
#[derive(Deserialize, ToSchema)]
struct Html5DragDrop {
    source_selector: Selector,
    target_selector: Selector,
}

impl Tool for Html5DragDrop {
    const SPEC: Spec = Spec::action("browser_html5_drag_drop");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let (from, to) = (self.source_selector, self.target_selector);
        Ok(done_with(format!("Dragged {from} to {to}"), page.drag(&from, &[], &to).await?))
    }
}

/// Moves the pointer in a line between two points of the viewport.
#[derive(Deserialize, ToSchema)]
struct MouseMove {
    start_x: f64,
    start_y: f64,
    end_x: f64,
    end_y: f64,
    #[schema(maximum = 500)]
    /// Moves in each stretch; 0 or absent means 5.
    steps: Option<u32>,
    /// [x, y] points to pause at on the way.
    stop_points: Option<Vec<[f64; 2]>>,
}

impl Tool for MouseMove {
    const SPEC: Spec = Spec::action("browser_mouse_move");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let mut path = vec![(self.start_x, self.start_y)];
        path.extend(points(self.stop_points).chain([(self.end_x, self.end_y)]));
        let steps = self.steps.filter(|steps| *steps > 0).unwrap_or(5);
        Ok(done_with("Moved the pointer", page.move_pointer(&path, steps).await?))
    }
}
