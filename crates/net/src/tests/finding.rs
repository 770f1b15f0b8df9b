//! UPnP, against a mock router on loopback, and mDNS, in a network namespace of its own.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, UdpSocket};
use std::sync::mpsc;

use super::*;
use crate::{RouterError, open_port};

const SERVICE: &str = "urn:schemas-upnp-org:service:WANIPConnection:1";

/// Answers one search and its four requests. Gives its address, and the bodies of the requests.
fn mock_router(outside: &'static str, agrees: bool) -> (SocketAddr, mpsc::Receiver<String>) {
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
        for stream in http.incoming().take(4) {
            let mut stream = BufReader::new(stream.unwrap());
            let head: Vec<String> =
                stream.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
            let length = head
                .iter()
                .find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
            let mut body = String::new();
            stream.by_ref().take(length.unwrap_or(0)).read_to_string(&mut body).unwrap();
            let (status, reply) = reply_to(&head[0], &body, outside, agrees);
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

fn reply_to(request: &str, body: &str, outside: &str, agrees: bool) -> (&'static str, String) {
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
        let arguments = names
            .map(|name| format!("<argument><name>{name}</name><direction>in</direction></argument>"))
            .concat();
        (
            "200 OK",
            format!(
                "<scpd><actionList><action><name>AddPortMapping</name><argumentList>{arguments}</argumentList></action></actionList></scpd>"
            ),
        )
    } else if body.contains("GetExternalIPAddress") {
        (
            "200 OK",
            soap(format!(
                "<GetExternalIPAddressResponse><NewExternalIPAddress>{outside}</NewExternalIPAddress></GetExternalIPAddressResponse>"
            )),
        )
    } else if agrees {
        ("200 OK", soap("<AddPortMappingResponse/>".to_owned()))
    } else {
        let error =
            "<UPnPError><errorCode>718</errorCode><errorDescription>Conflict</errorDescription></UPnPError>";
        ("500 Internal Server Error", soap(format!("<s:Fault><detail>{error}</detail></s:Fault>")))
    }
}

#[test]
fn the_router_is_asked_for_a_udp_port_and_each_outcome_is_reported() {
    let (router, requests) = mock_router("203.0.113.9", true);
    assert_eq!(open_port(9427, Some(router)), Ok("203.0.113.9:9427".parse().unwrap()));
    let mapping = requests.try_iter().find(|body| body.contains("AddPortMapping")).unwrap();
    assert!(
        [">UDP<", "ExternalPort>9427<", "InternalPort>9427<", ">127.0.0.1<"]
            .iter()
            .all(|part| mapping.contains(part)),
        "{mapping}"
    );

    assert_eq!(open_port(9427, Some(mock_router("100.64.1.2", true).0)), Err(RouterError::BehindAnother));
    assert!(
        matches!(open_port(9427, Some(mock_router("203.0.113.9", false).0)), Err(RouterError::Refused(why)) if why.contains("conflict"))
    );
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    assert_eq!(open_port(9427, silent.local_addr().ok()), Err(RouterError::NoRouter));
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
            ip link set lo up && ip link set one up && ip link set two up && exec \"$0\" --ignored an_announced_server";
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
    let server = serve_at(folder.path(), Server::everywhere(0), Limits::default());
    let _announcement = crate::Announcement::start(server.invite(), "玄德").unwrap();
    let (mut search, started) = (crate::Search::start().unwrap(), Instant::now());
    while search.found().all(|neighbour| neighbour.invite != *server.invite()) {
        assert!(started.elapsed() < Duration::from_secs(30), "nothing was found");
        std::thread::sleep(Duration::from_millis(50));
    }
    let neighbour = search.found().next().unwrap();
    assert_eq!((neighbour.name.as_str(), neighbour.invite.host.as_str()), ("玄德", "192.0.2.1"));
    Guest::new(&dialer, &neighbour.invite, &player).open_room(2);
}
