//! UPnP, against a mock router on loopback, and mDNS, in a network namespace of its own.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, UdpSocket};
use std::sync::mpsc;

use super::*;
use crate::{Mapping, RouterError};

const SERVICE: &str = "urn:schemas-upnp-org:service:WANIPConnection:1";

/// Answers one search and the requests that follow. `taken` is part of every request for a port that it refuses. Gives its address, and the bodies of the requests.
fn mock_router(outside: &'static str, taken: &'static str) -> (SocketAddr, mpsc::Receiver<String>) {
    let (ssdp, http) = (UdpSocket::bind("127.0.0.1:0").unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (address, (tell, requests)) = (ssdp.local_addr().unwrap(), mpsc::channel());
    std::thread::spawn(move || {
        let (_, searcher) = ssdp.recv_from(&mut [0; 1500]).unwrap();
        ssdp.send_to(
            format!("HTTP/1.1 200 OK\r\nLOCATION: http://{}/root.xml\r\n\r\n", http.local_addr().unwrap())
                .as_bytes(),
            searcher,
        )
        .unwrap();
        for stream in http.incoming().take(24) {
            let mut stream = BufReader::new(stream.unwrap());
            let head: Vec<String> =
                stream.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
            let length = head
                .iter()
                .find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
            let mut body = String::new();
            stream.by_ref().take(length.unwrap_or(0)).read_to_string(&mut body).unwrap();
            let (status, reply) = reply_to(&head[0], &body, outside, taken);
            _ = tell.send(body);
            write!(
                stream.get_mut(),
                "HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{reply}",
                reply.len()
            )
            .unwrap();
        }
    });
    (address, requests)
}

fn reply_to(request: &str, body: &str, outside: &str, taken: &str) -> (&'static str, String) {
    let soap = |inner: String| {
        format!(
            r#"<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>{inner}</s:Body></s:Envelope>"#
        )
    };
    if request.contains("root.xml") {
        let service = format!(
            "<serviceType>{SERVICE}</serviceType><SCPDURL>/schema.xml</SCPDURL><controlURL>/control</controlURL>"
        );
        (
            "200 OK",
            format!("<root><device><serviceList><service>{service}</service></serviceList></device></root>"),
        )
    } else if request.contains("schema.xml") {
        let names =
            ["NewExternalPort", "NewProtocol", "NewInternalPort", "NewInternalClient", "NewLeaseDuration"];
        let arguments =
            names.map(|name| format!("<argument><name>{name}</name><direction>in</direction></argument>"));
        let (removal, arguments) = (arguments[..2].concat(), arguments.concat());
        (
            "200 OK",
            format!(
                "<scpd><actionList><action><name>AddPortMapping</name><argumentList>{arguments}</argumentList></action><action><name>DeletePortMapping</name><argumentList>{removal}</argumentList></action></actionList></scpd>"
            ),
        )
    } else if body.contains("GetExternalIPAddress") {
        (
            "200 OK",
            soap(format!(
                "<GetExternalIPAddressResponse><NewExternalIPAddress>{outside}</NewExternalIPAddress></GetExternalIPAddressResponse>"
            )),
        )
    } else if body.contains("DeletePortMapping") {
        ("200 OK", soap("<DeletePortMappingResponse/>".to_owned()))
    } else if !body.contains(taken) {
        ("200 OK", soap("<AddPortMappingResponse/>".to_owned()))
    } else {
        let error =
            "<UPnPError><errorCode>718</errorCode><errorDescription>Conflict</errorDescription></UPnPError>";
        ("500 Internal Server Error", soap(format!("<s:Fault><detail>{error}</detail></s:Fault>")))
    }
}

/// The kind and the outside port of each request about a port.
fn port_requests(requests: &mpsc::Receiver<String>) -> Vec<String> {
    let summary = |body: String| {
        let port = body.split_once("<NewExternalPort>")?.1.split('<').next()?;
        assert!(
            body.contains(">UDP<") && (body.contains("Delete") || body.contains("InternalPort>9427<")),
            "{body}"
        );
        Some(format!("{} {port}", if body.contains("Delete") { "remove" } else { "add" }))
    };
    requests.try_iter().filter_map(summary).collect()
}

#[test]
fn a_taken_port_gets_another_and_the_mapping_goes_with_its_holder() {
    let (router, requests) = mock_router("203.0.113.9", "ExternalPort>9427<");
    let mapping = Mapping::open(9427, Some(router)).unwrap();
    assert_eq!(mapping.outside(), "203.0.113.9:9428".parse().unwrap());
    assert_eq!(port_requests(&requests), ["add 9427", "add 9428"]);
    drop(mapping);
    wait_until("removal", || port_requests(&requests) == ["remove 9428"]);
}

#[test]
fn a_router_that_cannot_help_is_named_for_what_it_is() {
    for outside in ["100.64.1.2", "192.168.1.2", "0.0.0.0", ""] {
        let (router, requests) = mock_router(outside, "nothing");
        assert_eq!(Mapping::open(9427, Some(router)).err(), Some(RouterError::BehindAnother), "{outside}");
        assert!(port_requests(&requests).is_empty());
    }
    let refusal = Mapping::open(9427, Some(mock_router("203.0.113.9", "ExternalPort").0));
    assert!(matches!(refusal, Err(RouterError::Refused(why)) if why.contains("conflict")));
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    assert_eq!(Mapping::open(9427, silent.local_addr().ok()).err(), Some(RouterError::NoRouter));
}

/// Multicast must not leave the machine, so this runs itself again inside a new network namespace.
/// `scripts/test` includes it wherever one can be made.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a network namespace"]
fn an_announced_server_is_found_on_its_network() {
    const INSIDE: &str = "TAOYUAN_TEST_IN_NAMESPACE";
    if std::env::var_os(INSIDE).is_none() {
        let script = "ip link add one type veth peer name two && ip address add 192.0.2.1/24 dev one && \
            ip link add idle type veth peer name peer && ip address add 203.0.113.7/24 dev idle && \
            ip address add 198.18.0.1/16 dev two && ip link set lo up && ip link set one up && ip link set two up && exec \"$0\" --ignored an_announced_server";
        let mut unshare = std::process::Command::new("unshare");
        let output = unshare
            .args(["--net", "--map-root-user", "sh", "-c", script])
            .arg(std::env::current_exe().unwrap())
            .env(INSIDE, "1")
            .output()
            .unwrap();
        return assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
    }
    let (folder, dialer, [player]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    wait_until("link", || crate::own_addresses(everywhere(1)) == ["192.0.2.1:1".parse().unwrap()]);
    let server = serve_at(folder.path(), everywhere(0), Limits::default());
    let _announcement = crate::Announcement::start(&server, "玄德").unwrap();
    let (mut search, started) = (crate::Search::start().unwrap(), Instant::now());
    while search.found().all(|neighbour| neighbour.invite != server.invite()) {
        assert!(started.elapsed() < Duration::from_secs(30), "nothing was found");
        std::thread::sleep(Duration::from_millis(50));
    }
    let neighbour = search.found().next().unwrap();
    assert_eq!(neighbour.name, "玄德");
    Guest::new(&dialer, &neighbour.invite, &player).open_room(2);
}
