//! A mirror of the vendors' archives on the loopback address, which serves the files of a folder.

use std::fs;
use std::io::{BufRead, BufReader, Cursor, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::thread;

use ring::digest::{SHA256, digest};
use ring::rand::SystemRandom;
use ring::signature::{RSA_PKCS1_SHA256, RsaKeyPair, RsaPublicKeyComponents};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::Folder;

const PLATFORMS: [&str; 4] = ["linux_amd64", "linux_arm64", "darwin_amd64", "darwin_arm64"];

/// Serves the subfolder `mirror` of `folder`, and returns its URL.
///
/// A file `NAME.once` is the whole response to the next request for `NAME`. After it, the connection stays open.
/// A file `NAME.redirect` has the address that `NAME` leads to.
pub fn serve(folder: &Folder) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, root) = (format!("http://{}", listener.local_addr().unwrap()), folder.path("mirror"));
    thread::spawn(move || listener.incoming().filter_map(|stream| answer(stream.unwrap(), &root)).collect::<Vec<_>>());
    url
}

fn answer(mut stream: TcpStream, root: &Path) -> Option<TcpStream> {
    let request: Vec<_> =
        BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let target = request[0].split(' ').nth(1).unwrap();
    let path = format!("{}{target}{}", root.display(), if target.ends_with('/') { "index.html" } else { "" });
    if let Ok(response) = fs::read(format!("{path}.once")) {
        fs::remove_file(format!("{path}.once")).unwrap();
        stream.write_all(&response).unwrap();
        return Some(stream);
    }
    if let Ok(location) = fs::read_to_string(format!("{path}.redirect")) {
        write!(stream, "HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: {location}\r\nContent-Length: 0\r\n\r\n")
            .unwrap();
        return None;
    }
    let (status, body) = fs::read(path).map_or(("404 Not Found", Vec::new()), |body| ("200 OK", body));
    write!(stream, "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
    stream.write_all(&body).unwrap();
    None
}

/// Publishes an archive for each platform, and their checksums. The program in it prints `banner`.
pub fn publish(folder: &Folder, program: &str, version: &str, banner: &str) {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(program, SimpleFileOptions::default()).unwrap();
    writeln!(archive, "#!/bin/sh\necho '{banner}'").unwrap();
    let archive = archive.finish().unwrap().into_inner();
    let checksum: String = digest(&SHA256, &archive).as_ref().iter().map(|byte| format!("{byte:02x}")).collect();

    let place = if program == "tofu" { format!("tofu/download/v{version}") } else { format!("terraform/{version}") };
    let mut checksums = String::new();
    for name in PLATFORMS.map(|platform| format!("{program}_{version}_{platform}.zip")) {
        folder.write(&format!("mirror/{place}/{name}"), &archive);
        checksums += &format!("{checksum}  {name}\n");
    }
    write_signed(folder, &format!("mirror/{place}/{program}_{version}_SHA256SUMS"), &checksums);
}

/// Writes checksums with their OpenPGP signature, and the public key as `mirror.key`. The key is for these tests alone.
pub fn write_signed(folder: &Folder, path: &str, checksums: &str) {
    let pair = RsaKeyPair::from_pkcs8(include_bytes!("mirror-key.der")).unwrap();
    let packet = |tag: u8, body: Vec<u8>| [&[0xc0 | tag, 255], &(body.len() as u32).to_be_bytes()[..], &body].concat();
    let number = |bytes: &[u8]| [&(bytes.len() as u16 * 8).to_be_bytes(), bytes].concat();
    let RsaPublicKeyComponents::<Vec<u8>> { n, e } = pair.public().into();
    folder.write("mirror.key", packet(6, [vec![4, 0, 0, 0, 0, 1], number(&n), number(&e)].concat()));

    let (signed, mut value) = ([4, 0, 1, 8, 0, 0], vec![0; n.len()]);
    let message = [checksums.as_bytes(), &signed, &[4, 255, 0, 0, 0, 6]].concat();
    pair.sign(&RSA_PKCS1_SHA256, &SystemRandom::new(), &message, &mut value).unwrap();
    let signature = packet(2, [&signed[..], &[0; 4], &number(&value)].concat());
    folder.write(&format!("{path}.{}", if path.contains("tofu") { "gpgsig" } else { "sig" }), signature);
    folder.write(path, checksums);
}

/// Writes `contents` beside or over each archive of a Terraform version.
pub fn write_for_each_archive(folder: &Folder, version: &str, suffix: &str, contents: &str) {
    for platform in PLATFORMS {
        folder.write(&format!("mirror/terraform/{version}/terraform_{version}_{platform}.zip{suffix}"), contents);
    }
}
