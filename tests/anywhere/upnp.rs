//! A router that opens ports when it is asked. The test plays the part that speaks UPnP.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream, UdpSocket};

use super::{AS_HELPER, Background, PLAYING, is_direct, two_homes};
use crate::support::lab::Lab;
use crate::support::lab::Nat::Symmetric;
use crate::support::lab::Place::{Home, Router};
use crate::support::peer::{Peer, agreed_results};

const GATEWAY: Ipv4Addr = Ipv4Addr::new(10, 1, 0, 1);
const SERVICE: &str = "urn:schemas-upnp-org:service:WANIPConnection:1";

fn be_the_gateway() {
    let (site, search) = (TcpListener::bind((GATEWAY, 5000)), UdpSocket::bind("0.0.0.0:1900"));
    let (site, search) = (site.expect("the port is free"), search.expect("the port is free"));
    search.join_multicast_v4(&Ipv4Addr::new(239, 255, 255, 250), &GATEWAY).expect("it has a LAN");
    std::thread::spawn(move || {
        while let Ok((_, asker)) = search.recv_from(&mut [0; 1500]) {
            let answer = format!("HTTP/1.1 200 OK\r\nLOCATION: http://{GATEWAY}:5000/root\r\n\r\n");
            search.send_to(answer.as_bytes(), asker).expect("the asker is on the LAN");
        }
    });
    println!("gateway is up");
    site.incoming().flatten().try_for_each(answer).expect("the asker waits for its answer");
}

fn answer(mut visitor: TcpStream) -> std::io::Result<()> {
    let mut reader = BufReader::new(&visitor);
    let lines = reader.by_ref().lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let length = |line: &String| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok();
    let mut asked = String::new();
    reader.take(head.iter().find_map(length).unwrap_or(0)).read_to_string(&mut asked)?;
    let field = |name: &str| Some(asked.split_once(&format!("<{name}>"))?.1.split_once('<')?.0);
    let soap = |inside: String| format!("<Envelope><Body>{inside}</Body></Envelope>");
    let fields = ["NewProtocol", "NewExternalPort", "NewInternalClient", "NewInternalPort"];
    let body = if head[0].starts_with("GET /root") {
        format!(
            "<root><device><serviceList><service><serviceType>{SERVICE}</serviceType>\
             <SCPDURL>/actions</SCPDURL><controlURL>/control</controlURL></service></serviceList>\
             </device></root>"
        )
    } else if head[0].starts_with("GET /actions") {
        let argument =
            |name| format!("<argument><name>{name}</name><direction>in</direction></argument>");
        format!(
            "<scpd><actionList><action><name>AddPortMapping</name><argumentList>{}</argumentList>\
             </action></actionList></scpd>",
            fields.map(argument).concat()
        )
    } else if let [Some(protocol), Some(port), Some(to), Some(_)] = fields.map(field) {
        println!("map {} {port} {to}", protocol.to_lowercase());
        soap("<AddPortMappingResponse/>".to_owned())
    } else {
        let ip =
            format!("<NewExternalIPAddress>{}</NewExternalIPAddress>", Lab::address(Router(0)));
        soap(format!("<GetExternalIPAddressResponse>{ip}</GetExternalIPAddressResponse>"))
    };
    let length = body.len();
    write!(
        visitor,
        "HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n{body}"
    )
}

#[test]
fn a_link_leads_through_the_port_that_the_hosts_router_has_opened() {
    if std::env::var_os(AS_HELPER).is_some() {
        return be_the_gateway();
    }
    let lab = two_homes(Symmetric);
    let mut gateway = Background::this_test_again(&lab, Router(0));
    let mut said = gateway.lines();
    assert!(said.any(|line| line.ends_with("gateway is up")));
    let hosting = format!("host --game connect4 --network internet --transport quic {PLAYING}");
    let mut host = Peer::start_at(&lab, Home(0, 0), &hosting);
    host.hosting();
    // The link is given again, with the router's address.
    let (_, link) = host.hosting();
    let mapping = said.next().unwrap();
    let ["map", protocol, port, to] = mapping.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{mapping}");
    };
    lab.map_port(0, protocol, port.parse().unwrap(), to.parse().unwrap());

    let mut peers = [host, Peer::start_at(&lab, Home(1, 0), &format!("join {link} {PLAYING}"))];
    agreed_results(&mut peers, "ok");
    assert!(peers[1].all("joined").all(is_direct));
}
