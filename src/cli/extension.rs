//! What an output's extension promises of its content.

use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::options::Format;
use super::target::is_gzip;

/// Formats that no command writes, and that no template could.
const OTHER_BINARY: &str = "7z accdb ai apng arrow avif avro azw3 bmp br bz2 cbor db dbf djvu doc docm docx dta \
    duckdb dvi emf eps epub feather gif h5 hdf5 heic heif ico ipc jfif jp2 jpe jpeg jpg jxl lz lz4 lzma mat mdb \
    mobi mov mp4 msgpack npy npz numbers odg odp ods odt orc pages parq parquet pbm pgm pickle pkl ppm ppt pptx pq \
    ps psd rar rdata rds sav sqlite sqlite3 svgz tar tbz2 tga tgz tif tiff txz webm webp wmf xcf xls xlsb xlsm \
    xlsx xps xz z zip zst zstd";
/// Text formats that no command writes.
const OTHER_TEXT: &str = "adoc css ini ipynb js latex mht mhtml opensudoku org psv rst rtf sql tab tex toml tsv \
    typ xhtml xml";

enum Promise {
    Nothing,
    PlainText,
    Own(Format),
    OtherText,
    OtherBinary,
}

impl Promise {
    fn of(extension: &str) -> Self {
        let is_among = |list: &str| list.split(' ').any(|known| known == extension);
        match extension {
            "txt" | "text" => Self::PlainText,
            "md" => Self::Own(Format::Markdown),
            "htm" => Self::Own(Format::Html),
            "yml" => Self::Own(Format::Yaml),
            "ndjson" => Self::Own(Format::Jsonl),
            _ if is_among(OTHER_BINARY) => Self::OtherBinary,
            _ if is_among(OTHER_TEXT) => Self::OtherText,
            _ => Format::from_str(extension, false).map_or(Self::Nothing, Self::Own),
        }
    }
}

fn is_binary(format: Format) -> bool {
    matches!(format, Format::Png | Format::Pdf)
}

/// The extension in lower case, before any `.gz`.
fn extension_of(path: &Path) -> String {
    let name = if is_gzip(path) { path.file_stem() } else { path.file_name() };
    name.map(Path::new).and_then(Path::extension).unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The format to write: the `chosen` one, or else the one that the file's name promises, or else the
/// first on offer. Chosen text may have any text format's name, but no name may mislead further.
pub(super) fn format_for(path: Option<&Path>, chosen: Option<Format>, offered: &[Format]) -> Result<Format> {
    let extension = path.map(extension_of).unwrap_or_default();
    let default = offered[0];
    match (Promise::of(&extension), chosen) {
        (Promise::Nothing, _) => return Ok(chosen.unwrap_or(default)),
        (Promise::Own(named), Some(chosen)) if named == chosen => return Ok(chosen),
        (Promise::Own(named), None) if offered.contains(&named) => return Ok(named),
        (Promise::PlainText, None)
            if !is_binary(default) && ![Format::Html, Format::Svg].contains(&default) =>
        {
            return Ok(default);
        }
        (Promise::Own(named), Some(chosen)) if !is_binary(named) && !is_binary(chosen) => return Ok(chosen),
        (Promise::PlainText | Promise::OtherText, Some(chosen)) if !is_binary(chosen) => return Ok(chosen),
        (Promise::Own(named), Some(_)) if offered.contains(&named) => {
            bail!("--format is not what a .{extension} file holds; drop it, or name another file")
        }
        _ => {}
    }
    if extension == "pdf" && offered.contains(&Format::Html) {
        bail!("this command does not write .pdf files; write .html, and print that from a browser");
    }
    let mut usual = Vec::from_iter(offered.iter().map(|&format| usual_extension(format)));
    usual.dedup();
    bail!("this command does not write .{extension} files; it writes {}", usual.join(", "))
}

fn usual_extension(format: Format) -> String {
    match format {
        Format::Text | Format::Lines | Format::Table => ".txt".into(),
        Format::Markdown => ".md".into(),
        _ => format!(".{format:?}").to_lowercase(),
    }
}
