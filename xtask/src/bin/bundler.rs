//! `bundler WASM PAGE FOLDER`: the page, the program and its bindings, each also compressed.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Result, bail};
use brotli::enc::BrotliEncoderParams;
use libdeflater::{CompressionLvl, Compressor};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, page, folder] = &arguments[..] else { bail!("usage: bundler WASM PAGE FOLDER") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("plafee").web(true)?.typescript(false);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    for file in files(page)? {
        fs::write(folder.join(file.strip_prefix(page)?), fs::read(&file)?)?;
    }

    // The version goes in addresses, so that no cache mixes the files of two builds.
    let mut version = DefaultHasher::new();
    files(folder)?.iter().try_for_each(|file| fs::read(file).map(|it| it.hash(&mut version)))?;
    let size = fs::metadata(folder.join("plafee_bg.wasm"))?.len();
    let index = fs::read_to_string(folder.join("index.html"))?
        .replace("{version}", &format!("{:016x}", version.finish()))
        .replace("{size}", &size.to_string());
    fs::write(folder.join("index.html"), index)?;

    for file in files(folder)? {
        if file.extension().is_some_and(|extension| extension != "png") {
            compress(&file)?;
        }
    }
    Ok(())
}

fn files(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect()
}

/// With gzip too, because browsers take Brotli only over HTTPS, which a host on a LAN has not.
fn compress(file: &Path) -> Result<()> {
    let bytes = fs::read(file)?;
    // libdeflate's gzip is 4% smaller than zlib's.
    let mut gzip = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; gzip.gzip_compress_bound(bytes.len())];
    let size = gzip.gzip_compress(&bytes, &mut packed)?;
    fs::write(file.with_added_extension("gz"), &packed[..size])?;

    // A higher quality takes ten times as long.
    let settings = BrotliEncoderParams { quality: 9, lgwin: 24, ..Default::default() };
    let mut copy = fs::File::create(file.with_added_extension("br"))?;
    brotli::BrotliCompress(&mut &bytes[..], &mut copy, &settings)?;
    Ok(())
}
