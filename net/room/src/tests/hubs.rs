//! Browsers, and what a room makes of the network's news.

use super::sim::{Sim, autoplayer, plan};
use crate::{Address, NetEvent, Stimulus};

fn hub() -> Vec<Address> {
    vec![Address(b"https://hub.example".to_vec())]
}

#[test]
fn a_room_goes_to_a_desktop_then_to_a_browser_with_a_hub_and_never_to_one_without() {
    for (last, heir) in [(None, 3), (Some(Vec::new()), 2)] {
        let mut sim = Sim::new(1).playing(plan("scopa", 4, &[]), autoplayer);
        for (id, addresses) in [(1, Some(Vec::new())), (2, Some(hub())), (3, last)] {
            if let Some(addresses) = addresses {
                sim.stimulate(id, Stimulus::Net(NetEvent::Listening { addresses }));
            }
        }
        sim.run(500);
        sim.stimulate(0, Stimulus::Quit);
        sim.run(500);
        assert_eq!(sim[heir].record().host, sim[heir].key);
    }
}
