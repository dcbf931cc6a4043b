//! Points and rectangles in screen pixels, for drawing and for finding what is under the pointer.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point `part / whole` of the way to `goal`.
    pub fn towards(self, goal: Self, part: i32, whole: i32) -> Self {
        let way = (goal - self) * part;
        self.offset(way.x / whole, way.y / whole)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.offset(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.offset(-other.x, -other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The square of pixels no further than `radius` from `centre` in either direction.
    pub const fn around(centre: Point, radius: i32) -> Self {
        Self::new(centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1)
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The first column past the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn contains(self, Point { x, y }: Point) -> bool {
        x >= self.x && x < self.right() && y >= self.y && y < self.bottom()
    }

    pub const fn inset(self, margin: i32) -> Self {
        let Self { x, y, width, height } = self;
        Self::new(x + margin, y + margin, width - 2 * margin, height - 2 * margin)
    }

    pub const fn offset(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// A rectangle of the given size in the middle of this one.
    pub const fn centred(self, width: i32, height: i32) -> Self {
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Self::new(x, y, width, height)
    }

    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    pub fn intersects(self, other: Self) -> bool {
        let Self { width, height, .. } = self.overlap(other);
        width > 0 && height > 0
    }

    /// The pixel of the rectangle that is nearest to a point.
    pub fn nearest(self, Point { x, y }: Point) -> Point {
        Point::new(x.min(self.right() - 1).max(self.x), y.min(self.bottom() - 1).max(self.y))
    }

    /// Every pixel, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }
}
