//! A rectangle.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    /// One of this size, whose bottom edge has its middle at `x` and `y`.
    pub fn standing_at(x: f64, y: f64, (width, height): (f64, f64)) -> Self {
        Self { left: x - width / 2.0, top: y - height, width, height }
    }

    /// The least that holds them all.
    pub fn around(rects: impl IntoIterator<Item = Self>) -> Option<Self> {
        rects.into_iter().reduce(|one, other| {
            let left = one.left.min(other.left);
            let top = one.top.min(other.top);
            let width = one.right().max(other.right()) - left;
            let height = one.bottom().max(other.bottom()) - top;
            Self { left, top, width, height }
        })
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    /// Halfway across.
    pub fn middle(self) -> f64 {
        self.left + self.width / 2.0
    }

    pub fn longer_side(self) -> f64 {
        self.width.max(self.height)
    }

    pub fn moved(self, across: f64, down: f64) -> Self {
        Self { left: self.left + across, top: self.top + down, ..self }
    }

    /// Scaled about the origin.
    pub fn times(self, factor: f64) -> Self {
        Self {
            left: self.left * factor,
            top: self.top * factor,
            width: self.width * factor,
            height: self.height * factor,
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right()
            && other.left < self.right()
            && self.top < other.bottom()
            && other.top < self.bottom()
    }

    /// Zero for a point inside it.
    pub fn distance_to(self, x: f64, y: f64) -> f64 {
        let across = (self.left - x).max(x - self.right()).max(0.0);
        let down = (self.top - y).max(y - self.bottom()).max(0.0);
        (across * across + down * down).sqrt()
    }
}
