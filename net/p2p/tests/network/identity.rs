//! The stored form of an identity.

use plafee_p2p::{BadIdentity, Identity};

#[test]
fn an_identity_survives_being_stored() {
    let identity = Identity::generate();
    let read = Identity::from_bytes(&identity.to_bytes()).unwrap();
    assert_eq!((read.key(), read.to_bytes()), (identity.key(), identity.to_bytes()));
    assert_ne!(identity.key(), Identity::generate().key());
}

#[test]
fn damage_is_named() {
    let bytes = Identity::generate().to_bytes();
    let flipped = |at: usize| {
        let mut bytes = bytes.clone();
        bytes[at] ^= 0x80;
        Identity::from_bytes(&bytes).unwrap_err()
    };
    assert_eq!(flipped(0), BadIdentity::Format(0x81));
    assert_eq!(flipped(1), BadIdentity::Key);
    assert_eq!(flipped(200), BadIdentity::Certificate);
    // The last few bytes are line ends and dashes, which the certificate can do without.
    for length in 0..bytes.len() - 8 {
        assert!(Identity::from_bytes(&bytes[..length]).is_err(), "cut at {length}");
    }
}

#[test]
fn the_first_format_is_still_read() {
    // Made for this test and used nowhere else.
    let stored = include_bytes!("identity-1.bin");
    let identity = Identity::from_bytes(stored).unwrap();
    assert_eq!(identity.key().0, stored[33..65]);
    assert_eq!(identity.to_bytes(), stored);
}
