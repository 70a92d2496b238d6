//! How each part of a drawing looks. Shape carries each meaning as well as colour does.

/// The inks that a picture is made with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colours {
    /// Colour, on white.
    #[default]
    Colour,
    /// Black and greys, on white.
    Greyscale,
}

/// A colour as 0xRRGGBB on light and on dark paper, and as a grey level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour {
    /// The name by which a page's theme may replace it.
    pub role: &'static str,
    light: u32,
    pub dark: u32,
    grey: u8,
}

const fn colour(role: &'static str, light: u32, dark: u32, grey: u8) -> Colour {
    Colour { role, light, dark, grey }
}

impl Colour {
    pub const PAPER: Self = colour("paper", 0xffffff, 0x14181d, 0xff);
    /// Pure black, which a press prints with one ink.
    pub const INK: Self = colour("ink", 0x000000, 0xe6edf3, 0x00);
    pub const FAINT: Self = colour("faint", 0x595959, 0x9aa4af, 0x55);
    pub const RULE: Self = colour("rule", 0x9c9c9c, 0x4b545f, 0x80);
    pub const BLUE: Self = colour("filled", 0x1558b0, 0x7cb7ff, 0x44);
    const BORDER: Self = Self { role: "border", ..Self::INK };
    const SHADE: Self = colour("shade", 0xe4e6e9, 0x2a3038, 0xe4);
    const DIAGONAL: Self = colour("diagonal", 0xadadad, 0x5a6470, 0xa0);
    const NOTE: Self = colour("note", 0x333333, 0xd0d7de, 0x22);
    const OUTLINE: Self = colour("outline", 0x1f6feb, 0x4c94ff, 0x66);
    const RED: Self = colour("change", 0xb3121a, 0xffb8b0, 0x00);
    const RED_WASH: Self = colour("change-wash", 0xfde3e1, 0x4a2023, 0xd6);
    const GREEN: Self = colour("argument", 0x1a7f37, 0x56c271, 0x33);
    const GREEN_WASH: Self = colour("argument-wash", 0xddf3df, 0x15301e, 0xf0);
    const GREEN_MARK: Self = colour("argument-mark", 0xaee6b7, 0x17482a, 0xcc);
    const RAY: Self = colour("ray", 0xc4eacb, 0x1b4429, 0xd2);
    const CROSS: Self = colour("cross", 0x62b377, 0x3f8f57, 0x88);
    const AMBER: Self = colour("contrast", 0x9a6700, 0xe3b341, 0x33);
    const AMBER_MARK: Self = colour("contrast-mark", 0xffe9b0, 0x2e2408, 0xff);
    const VIOLET: Self = colour("link", 0x6f42c1, 0xc3a0ff, 0x22);
    const VIOLET_MARK: Self = colour("assumption-mark", 0xe3d3fb, 0x3a2560, 0xe4);

    /// As 0xRRGGBB on white paper.
    pub fn rgb(self, colours: Colours) -> u32 {
        match colours {
            Colours::Colour => self.light,
            Colours::Greyscale => u32::from(self.grey) * 0x010101,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Regular,
    Bold,
    Italic,
    BoldItalic,
}

impl Face {
    pub fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::BoldItalic)
    }

    pub fn is_italic(self) -> bool {
        matches!(self, Self::Italic | Self::BoldItalic)
    }
}

/// How a line and its dashes end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ends {
    #[default]
    Square,
    Butt,
    /// Its corners are round too.
    Round,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Look {
    pub fill: Option<Colour>,
    /// Colour and width.
    pub stroke: Option<(Colour, f32)>,
    pub ends: Ends,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f32; 2]>,
    pub font: Option<(f32, Face)>,
}

fn area(colour: Colour) -> Look {
    Look { fill: Some(colour), ..Look::default() }
}

fn line(colour: Colour, width: f32) -> Look {
    Look { stroke: Some((colour, width)), ..Look::default() }
}

fn dashed(colour: Colour, width: f32, dashes: [f32; 2]) -> Look {
    Look { dashes: Some(dashes), ends: Ends::Butt, ..line(colour, width) }
}

fn round(colour: Colour, width: f32) -> Look {
    Look { ends: Ends::Round, ..line(colour, width) }
}

fn edged(fill: Colour, edge: Colour) -> Look {
    Look { fill: Some(fill), ..line(edge, 1.2) }
}

fn text(colour: Colour, size: f32, face: Face) -> Look {
    Look { font: Some((size, face)), ..area(colour) }
}

macro_rules! styles {
    ($($name:ident $class:literal $look:expr;)*) => {
        /// Within a layer, later styles are painted over earlier ones.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Style { $($name),* }

        impl Style {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its class in a page.
            pub fn class(self) -> &'static str {
                match self { $(Self::$name => $class),* }
            }

            pub fn look(self) -> Look {
                match self { $(Self::$name => $look),* }
            }
        }
    };
}

impl Style {
    /// How far its baseline lies below the middle of a digit or capital.
    pub fn baseline(self) -> f32 {
        const CAPITAL_HEIGHT: f32 = 0.72;
        self.look().font.map_or(0.0, |(size, _)| (size * CAPITAL_HEIGHT / 2.0).round())
    }
}

styles! {
    Shade "shade" area(Colour::SHADE);
    Ray "ray" round(Colour::RAY, 9.0);
    Changed "changed" area(Colour::RED_WASH);
    Argument "argument" edged(Colour::GREEN_WASH, Colour::GREEN);
    Frame "frame" line(Colour::GREEN, 1.2);
    Flag "flag" area(Colour::RED);
    Diagonal "diagonal" Look { ends: Ends::Butt, ..line(Colour::DIAGONAL, 2.0) };
    Cross "cross" round(Colour::CROSS, 2.0);
    Thin "thin" line(Colour::RULE, 1.0);
    Cage "cage" dashed(Colour::FAINT, 1.1, [3.5, 2.5]);
    Thick "thick" line(Colour::BORDER, 2.6);
    Axis "axis" text(Colour::FAINT, 13.0, Face::Regular);
    Caption "caption" text(Colour::INK, 17.0, Face::Regular);
    Tab "tab" area(Colour::FAINT);
    Region "region" text(Colour::PAPER, 12.0, Face::Bold);
    Sum "sum" text(Colour::INK, 12.0, Face::Bold);
    Given "given" text(Colour::INK, 34.0, Face::Bold);
    Filled "filled" text(Colour::BLUE, 34.0, Face::Italic);
    Cover "cover" dashed(Colour::OUTLINE, 4.0, [9.0, 6.0]);
    House "house" line(Colour::OUTLINE, 4.0);
    Weak "weak" dashed(Colour::VIOLET, 1.4, [4.0, 3.0]);
    Strong "strong" line(Colour::VIOLET, 1.7);
    Head "head" area(Colour::VIOLET);
    Marked "marked" edged(Colour::GREEN_MARK, Colour::GREEN);
    Contrasted "contrasted" edged(Colour::AMBER_MARK, Colour::AMBER);
    Assumed "assumed" edged(Colour::VIOLET_MARK, Colour::VIOLET);
    Badge "badge" area(Colour::INK);
    Letter "letter" text(Colour::PAPER, 12.0, Face::Bold);
    Note "note" text(Colour::NOTE, 14.0, Face::Regular);
    SmallNote "small" text(Colour::NOTE, 11.5, Face::Regular);
    TinyNote "tiny" text(Colour::NOTE, 9.0, Face::Regular);
    ChangedNote "red" text(Colour::RED, 14.0, Face::Bold);
    Removed "removed" line(Colour::RED, 1.3);
    Ring "ring" line(Colour::RED, 1.7);
    Placed "placed" text(Colour::RED, 34.0, Face::BoldItalic);
}
