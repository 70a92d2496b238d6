//! A PNG file as a picture in a PDF.

use pdf_writer::{Filter, Finish, Pdf, Ref};

use super::embed::deflated;
use crate::render::drawing::Colours;

const MOST_PIXELS: u64 = 25_000_000;

/// Pixels on white, since a press takes no transparency.
pub(crate) struct Image {
    pub width: u32,
    pub height: u32,
    colours: Colours,
    packed: Vec<u8>,
}

impl Image {
    pub fn from_png(file: &[u8], colours: Colours) -> Result<Self, String> {
        let refusal = |cause| format!("it cannot be read as a PNG: {cause}");
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(refusal)?;
        let (width, height) = reader.info().size();
        let fits = u64::from(width) * u64::from(height) <= MOST_PIXELS;
        let bytes = reader.output_buffer_size().filter(|_| fits);
        let mut samples = vec![0; bytes.ok_or(format!("it has more than {MOST_PIXELS} pixels"))?];
        let frame = reader.next_frame(&mut samples).map_err(refusal)?;
        let mut flat = Vec::new();
        for pixel in samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples()) {
            let (rgb, alpha) = match *pixel {
                [red, green, blue, alpha] => ([red, green, blue], alpha),
                [red, green, blue] => ([red, green, blue], u8::MAX),
                [grey, alpha] => ([grey; 3], alpha),
                _ => ([pixel[0]; 3], u8::MAX),
            };
            let [red, green, blue] = rgb.map(|level| 255 - u32::from(255 - level) * u32::from(alpha) / 255);
            match colours {
                Colours::Greyscale => flat.push(((299 * red + 587 * green + 114 * blue) / 1000) as u8),
                _ => flat.extend([red, green, blue].map(|level| level as u8)),
            }
        }
        Ok(Self { width: frame.width, height: frame.height, colours, packed: deflated(&flat) })
    }

    pub(super) fn embed(&self, pdf: &mut Pdf, id: Ref) {
        let mut image = pdf.image_xobject(id, &self.packed);
        image.filter(Filter::FlateDecode);
        image.width(self.width as i32).height(self.height as i32).bits_per_component(8);
        match self.colours {
            Colours::Greyscale => image.color_space().device_gray(),
            _ => image.color_space().device_rgb(),
        }
        image.finish();
    }
}
