//! An https target with a private certificate authority, which asks for a client certificate.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::Arc;

use rcgen::{BasicConstraints, Certificate, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::pki_types::PrivateKeyDer;
use rustls::server::WebPkiClientVerifier;
use rustls::{RootCertStore, ServerConfig, ServerConnection, StreamOwned};

use crate::scratch::Scratch;

const SPEC: &str = "
openapi: 3.0.3
info: {title: Ping, version: '1'}
paths: {/ping: {get: {operationId: ping, responses: {204: {description: It is up.}}}}}
";

type Authority = CertifiedIssuer<'static, KeyPair>;

fn authority(name: &str) -> Authority {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, name);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

fn issue(authority: &Authority) -> (Certificate, KeyPair) {
    let key = KeyPair::generate().unwrap();
    (CertificateParams::new(["127.0.0.1".into()]).unwrap().signed_by(&key, authority).unwrap(), key)
}

/// Answers 204 to each client whose certificate the authority issued.
fn serve(authority: &Authority) -> String {
    let (provider, mut roots) = (Arc::new(rustls::crypto::aws_lc_rs::default_provider()), RootCertStore::empty());
    roots.add(authority.der().clone()).unwrap();
    let clients = WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone()).build().unwrap();
    let (certificate, key) = issue(authority);
    let config = ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
    let key = PrivateKeyDer::try_from(key.serialize_der()).unwrap();
    let config = config.with_client_cert_verifier(clients).with_single_cert(vec![certificate.into()], key);
    let (config, listener) = (Arc::new(config.unwrap()), TcpListener::bind("127.0.0.1:0").unwrap());
    let url = format!("https://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for socket in listener.incoming().flatten() {
            let mut stream = StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), socket);
            if BufReader::new(&mut stream).lines().map_while(Result::ok).any(|line| line.is_empty()) {
                let _ = stream.write_all(b"HTTP/1.1 204 No Content\r\nconnection: close\r\n\r\n");
            }
            // Closing with the request unread would reset the connection before the client has read the alert.
            let _ = std::io::copy(&mut stream.sock, &mut std::io::sink());
        }
    });
    url
}

#[test]
fn a_private_authority_and_a_client_certificate_reach_the_target() {
    let (ours, theirs) = (authority("ours"), authority("theirs"));
    let (scratch, url) = (Scratch::with_spec(SPEC), serve(&ours));
    for (name, authority) in [("ours", &ours), ("theirs", &theirs)] {
        let (certificate, key) = issue(authority);
        scratch.write(&format!("{name}/ca.pem"), authority.pem());
        scratch.write(&format!("{name}/client.pem"), certificate.pem());
        scratch.write(&format!("{name}/key.pem"), key.serialize_pem());
        scratch.write(&format!("{name}/both.pem"), certificate.pem() + &key.serialize_pem());
    }
    // The config lies in a folder of its own, to which its paths are relative.
    let run = |settings: &[(&str, &str)]| {
        let lines: String = settings.iter().map(|(key, file)| format!("{key} = {file:?}\n")).collect();
        scratch.write("ours/tls.toml", format!("[tls]\n{lines}"));
        scratch.run(&["run", "--config", "ours/tls.toml", "--url", &url, "--filter", "valid_request"])
    };
    let (trust, client) = (("ca_certificate", "ca.pem"), "client_certificate");

    run(&[trust, (client, "client.pem"), ("client_key", "key.pem")]).exits(0).says("1 passed");
    run(&[trust, (client, "both.pem")]).exits(0).says("1 passed");

    run(&[(client, "both.pem")]).exits(2).says("UnknownIssuer").says("[tls]");
    run(&[("ca_certificate", "../theirs/ca.pem"), (client, "both.pem")]).exits(2).says("UnknownIssuer");
    run(&[trust]).exits(2).says("CertificateRequired").says("[tls]");
    run(&[trust, (client, "../theirs/both.pem")]).exits(2).says("[tls]");

    run(&[("ca_certificate", "key.pem")]).exits(2).says("key.pem: holds no PEM certificate");
    run(&[trust, (client, "client.pem")]).exits(2).says("client.pem: needs a PEM certificate, and its key");
    run(&[trust, (client, "gone.pem")]).exits(2).says("gone.pem: ");
    run(&[trust, (client, "client.pem"), ("client_key", "../theirs/key.pem")]).exits(2).says("[tls]");
}
