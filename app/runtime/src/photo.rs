//! Pictures from strangers: a file to crop into an avatar, other players' avatars, and the catalogue's.

use std::io::Cursor;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageReader, Limits, RgbaImage, imageops::FilterType};
use plafee_club::ImageFormat;
use thiserror::Error;

use crate::{StorageError, platform};

pub const MAX_PHOTO_BYTES: usize = 5 * 1024 * 1024;
/// Above any phone's camera that fits its picture in that many bytes.
pub const MAX_PHOTO_MEGAPIXELS: u64 = 64;
pub const MAX_CATALOGUE_MEGAPIXELS: u64 = 9;
const CATALOGUE_PIXELS: u64 = MAX_CATALOGUE_MEGAPIXELS * 1_000_000;
const AVATAR_SIDE: u32 = 512;
/// A photo is cropped at this size at most, which leaves room to zoom in.
const WORKING_SIDE: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PhotoError {
    #[error("the file is larger than {} MB", MAX_PHOTO_BYTES >> 20)]
    TooLarge,
    #[error("the picture has more than {MAX_PHOTO_MEGAPIXELS} million pixels")]
    TooManyPixels,
    #[error("the file is no JPEG, PNG or WebP picture")]
    NotAPicture,
    #[error("the picture is damaged or cut short")]
    Damaged,
}

/// Upright pixels, and nothing else of their file.
#[derive(Clone)]
pub struct Photo(DynamicImage);

/// A square of a photo, in its pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop {
    pub left: u32,
    pub top: u32,
    pub side: u32,
}

impl Photo {
    /// Stops just past the size that [`Self::open`] refuses.
    pub fn read_file(path: &Path) -> Result<Vec<u8>, StorageError> {
        platform::read(path, MAX_PHOTO_BYTES + 1)
            .map_err(|cause| StorageError::Read { path: path.to_owned(), cause })
    }

    /// A file that its person chose. Its size and its pixels are counted before it is decoded.
    pub fn open(file: &[u8]) -> Result<Self, PhotoError> {
        decode(file, MAX_PHOTO_MEGAPIXELS * 1_000_000, WORKING_SIDE)
    }

    /// What another player uploaded, made to fit in `side`.
    pub fn of_avatar(file: &[u8], side: u32) -> Result<Self, PhotoError> {
        decode(file, u64::from(2 * AVATAR_SIDE).pow(2), side)
    }

    /// A picture of the club's catalogue, made to fit in `side`. Of a GIF, its first frame.
    pub fn of_catalogue(file: &[u8], side: u32) -> Result<Self, PhotoError> {
        match Self::extension(file) {
            Some("gif") => decode_gif(file, side),
            _ => decode(file, CATALOGUE_PIXELS, side),
        }
    }

    /// How a file of the catalogue with these contents is named, whatever its own name says.
    pub fn extension(file: &[u8]) -> Option<&'static str> {
        match image::guess_format(file).ok()? {
            image::ImageFormat::Png => Some("png"),
            image::ImageFormat::Jpeg => Some("jpg"),
            image::ImageFormat::WebP => Some("webp"),
            image::ImageFormat::Gif => Some("gif"),
            _ => None,
        }
    }

    pub fn size(&self) -> [u32; 2] {
        [self.0.width(), self.0.height()]
    }

    /// Row by row, not premultiplied.
    pub fn rgba(&self) -> Vec<u8> {
        self.0.to_rgba8().into_raw()
    }

    /// 512 pixels square: a PNG if any of it is see-through, and else a JPEG.
    pub fn avatar(&self, crop: Crop) -> (ImageFormat, Vec<u8>) {
        let [width, height] = self.size();
        let side = crop.side.clamp(1, width.min(height));
        let (left, top) = (crop.left.min(width - side), crop.top.min(height - side));
        let square = self.0.crop_imm(left, top, side, side);
        let square =
            square.resize_exact(AVATAR_SIDE, AVATAR_SIDE, FilterType::CatmullRom).to_rgba8();
        let is_opaque = square.pixels().all(|pixel| pixel[3] == u8::MAX);
        let (square, mut file) = (DynamicImage::from(square), Vec::new());
        let (format, written) = if is_opaque {
            let encoder = JpegEncoder::new_with_quality(&mut file, 88);
            (ImageFormat::Jpeg, square.to_rgb8().write_with_encoder(encoder))
        } else {
            (ImageFormat::Png, square.write_to(Cursor::new(&mut file), image::ImageFormat::Png))
        };
        written.expect("both formats take 8-bit pixels, and memory takes any write");
        (format, file)
    }
}

fn decode(file: &[u8], most_pixels: u64, longest_side: u32) -> Result<Photo, PhotoError> {
    use image::ImageFormat::{Jpeg, Png, WebP};
    if file.len() > MAX_PHOTO_BYTES {
        return Err(PhotoError::TooLarge);
    }
    let format = image::guess_format(file).ok().filter(|format| [Jpeg, Png, WebP].contains(format));
    let mut reader =
        ImageReader::with_format(Cursor::new(file), format.ok_or(PhotoError::NotAPicture)?);
    reader.limits(Limits::default());
    let fault = |error| match error {
        image::ImageError::Limits(_) => PhotoError::TooManyPixels,
        _ => PhotoError::Damaged,
    };
    let mut decoder = reader.into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => return Err(PhotoError::Damaged),
        pixels if pixels > most_pixels => return Err(PhotoError::TooManyPixels),
        _ => {}
    }
    let orientation = decoder.orientation().ok();
    let mut picture = DynamicImage::from_decoder(decoder).map_err(fault)?;
    if width.max(height) > longest_side {
        picture = picture.thumbnail(longest_side, longest_side);
    }
    orientation.into_iter().for_each(|orientation| picture.apply_orientation(orientation));
    Ok(Photo(picture))
}

fn decode_gif(file: &[u8], longest_side: u32) -> Result<Photo, PhotoError> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(file).or(Err(PhotoError::Damaged))?;
    let (width, height) = (u32::from(decoder.width()), u32::from(decoder.height()));
    if u64::from(width) * u64::from(height) > CATALOGUE_PIXELS {
        return Err(PhotoError::TooManyPixels);
    }
    let frame = decoder.read_next_frame().ok().flatten().ok_or(PhotoError::Damaged)?;
    let patch = RgbaImage::from_raw(frame.width.into(), frame.height.into(), frame.buffer.to_vec());
    let patch = patch.filter(|patch| !patch.is_empty()).ok_or(PhotoError::Damaged)?;
    let mut canvas = RgbaImage::new(width, height);
    image::imageops::replace(&mut canvas, &patch, frame.left.into(), frame.top.into());
    let side = longest_side.min(width.max(height));
    Ok(Photo(DynamicImage::from(canvas).thumbnail(side, side)))
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, Rgb, RgbImage};

    use super::*;

    /// As a phone held upright stores it: on its side, with a note to turn it a quarter clockwise.
    /// Its stored left half, which is red, is really its top.
    fn phone_photo() -> Vec<u8> {
        let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0GPS 48.85N";
        let colour = |x, _| if x < 40 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) };
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        RgbImage::from_fn(80, 40, colour).write_with_encoder(encoder).unwrap();
        file
    }

    fn png(picture: RgbaImage) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
        file.into_inner()
    }

    #[test]
    fn a_phone_photo_comes_out_upright_square_and_without_its_metadata() {
        let holds = |file: &[u8], words: &[u8]| file.windows(words.len()).any(|it| it == words);
        let original = phone_photo();
        let photo = Photo::open(&original).unwrap();
        assert_eq!(photo.size(), [40, 80]);
        let (format, file) = photo.avatar(Crop { left: 0, top: 20, side: 40 });
        let avatar = image::load_from_memory(&file).unwrap().to_rgb8();
        assert_eq!((format, avatar.dimensions()), (ImageFormat::Jpeg, (512, 512)));
        assert!(avatar[(256, 60)][0] > 200 && avatar[(256, 450)][2] > 200);
        for metadata in [&b"Exif"[..], b"GPS"] {
            assert!(holds(&original, metadata) && !holds(&file, metadata));
        }
    }

    #[test]
    fn a_see_through_picture_stays_so_whatever_the_crop() {
        let photo = Photo::open(&png(RgbaImage::new(3, 1))).unwrap();
        let (format, file) = photo.avatar(Crop { left: 900, top: 900, side: 900 });
        assert_eq!(format, ImageFormat::Png);
        assert_eq!(Photo::of_avatar(&file, 64).unwrap().rgba(), [0; 64 * 64 * 4]);
    }

    #[test]
    fn the_catalogue_also_takes_the_first_frame_of_a_gif() {
        let gif = |width, height| {
            let mut file = Vec::new();
            let mut encoder = gif::Encoder::new(&mut file, width, height, &[255, 0, 0]).unwrap();
            let buffer = vec![0].into();
            let dot = gif::Frame { left: 1, width: 1, height: 1, buffer, ..gif::Frame::default() };
            encoder.write_frame(&dot).unwrap();
            drop(encoder);
            file
        };
        let opened = |file: &[u8]| Photo::of_catalogue(file, 64).map(|photo| photo.rgba());
        assert_eq!(opened(&gif(2, 1)), Ok(vec![0, 0, 0, 0, 255, 0, 0, 255]));
        assert_eq!(opened(&gif(60_000, 60_000)), Err(PhotoError::TooManyPixels));
        assert_eq!(opened(&gif(2, 1)[..22]), Err(PhotoError::Damaged));
        assert_eq!(opened(b"<svg/>"), Err(PhotoError::NotAPicture));
        assert_eq!(Photo::open(&gif(2, 1)).err(), Some(PhotoError::NotAPicture));
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let fault = |file: &[u8]| Photo::open(file).err();
        assert_eq!(fault(&vec![0; MAX_PHOTO_BYTES + 1]), Some(PhotoError::TooLarge));
        assert_eq!(fault(b""), Some(PhotoError::NotAPicture));
        assert_eq!(fault(b"<svg/>"), Some(PhotoError::NotAPicture));
        assert_eq!(fault(&png(RgbaImage::new(9, 9))[..45]), Some(PhotoError::Damaged));

        let mut boastful = phone_photo();
        let frame = boastful.windows(2).position(|marker| marker == b"\xFF\xC0").unwrap();
        boastful[frame + 5..frame + 9].copy_from_slice(&[0x3F, 0xFF, 0x3F, 0xFF]);
        assert_eq!(fault(&boastful), Some(PhotoError::TooManyPixels));
    }
}
