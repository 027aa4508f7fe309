//! Installs Lean from its official release archive, the one that elan uses.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::error::{At, Failure};
use super::install::Job;
use super::{Progress, SetupError, Stage, download, files};

pub(super) fn install(job: &Job, releases: &str) -> Result<(), Failure> {
    let name = format!("lean-{}-{}", job.version, job.platform.release);
    let url = format!("{releases}/v{}/{name}.tar.zst", job.version);
    let archive = job.scratch.join(format!("{name}.tar.zst"));
    download::fetch(&url, &archive, Stage::DownloadingLean, job.progress)?;

    let folder = job.scratch.join("unpacked");
    files::remove(&folder)?;
    let result = unpack(&archive, &folder, job.progress)
        .and_then(|()| fs::rename(folder.join(&name), &job.root))
        .at(&folder);
    files::remove(&folder)?;
    match result {
        Err(SetupError::Io { cause, .. }) => {
            files::remove(&archive)?;
            Err(Failure::Source(format!("{url}: the archive is damaged: {cause}")))
        }
        Err(error) => Err(error.into()),
        Ok(()) => Ok(files::remove(&archive)?),
    }
}

fn unpack(archive: &Path, folder: &Path, progress: &dyn Fn(Progress)) -> io::Result<()> {
    let file = File::open(archive)?;
    let total = Some(file.metadata()?.len());
    let report = |done| progress(Progress { stage: Stage::UnpackingLean, done, total });
    let source = BufReader::with_capacity(1 << 18, Counted { inner: file, done: 0, report });
    let mut tar = tar::Archive::new(Zstd::new(source)?);
    tar.unpack(folder)?;
    // The checksum comes after the end of the tar file.
    io::copy(&mut tar.into_inner(), &mut io::sink()).map(drop)
}

/// Reports how much has been read.
struct Counted<R, F> {
    inner: R,
    done: u64,
    report: F,
}

impl<R: Read, F: Fn(u64)> Read for Counted<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        self.done += count as u64;
        (self.report)(self.done);
        Ok(count)
    }
}

/// Reads a Zstandard stream of any number of frames, and compares each one's checksum.
struct Zstd<R> {
    source: R,
    frame: FrameDecoder,
}

impl<R: BufRead> Zstd<R> {
    fn new(mut source: R) -> io::Result<Self> {
        let mut frame = FrameDecoder::new();
        frame.init(&mut source).map_err(io::Error::other)?;
        Ok(Zstd { source, frame })
    }
}

impl<R: BufRead> Read for Zstd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Zstd { source, frame } = self;
        while frame.can_collect() == 0 {
            if !frame.is_finished() {
                let one_block = BlockDecodingStrategy::UptoBlocks(1);
                frame.decode_blocks(&mut *source, one_block).map_err(io::Error::other)?;
                continue;
            }
            let stated = frame.get_checksum_from_data();
            if stated.is_some() && stated != frame.get_calculated_checksum() {
                return Err(io::Error::new(ErrorKind::InvalidData, "its checksum is wrong"));
            }
            if source.fill_buf()?.is_empty() {
                return Ok(0);
            }
            frame.init(&mut *source).map_err(io::Error::other)?;
        }
        frame.read(buffer)
    }
}
