//! Taking a saved game to another room.

use super::*;

#[test]
fn a_game_handed_over_is_unlocked_and_empty_and_never_in_the_future() {
    let mut table = Table::started(json!({"seconds": 30}));
    table.join("Ann", Team::A);
    table.run(Actor::Host, Command::Lock { locked: true }).unwrap();
    table.pick("a1");
    let earlier = table.now.before(Duration::from_secs(500));
    let night = Night::replay(&hand_over(table.log, &table.night, earlier)).unwrap();
    assert_eq!((night.roster.players().len(), night.roster.locked), (0, false));
    assert_eq!(night.deadline(), Some(earlier + Duration::from_secs(30)));
}
