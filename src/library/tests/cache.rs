//! Which packs stay in memory. A pack that is read again has a new address.

use std::sync::Weak;

use super::*;

/// With room for ten questions beside those of the host being served.
fn cramped() -> (tempfile::TempDir, Library) {
    let (folder, library) = open();
    (folder, Library { cache: Mutex::new(PackCache::new(10)), ..library })
}

async fn add_eight(library: &Library, host: HostId) -> String {
    let question =
        |number| Arc::new(Question { text: format!("{number}?"), ..Question::default() });
    let pack = Pack { questions: (0..8).map(question).collect(), ..Pack::default() };
    library.add_pack(host, pack, Vec::new()).await.unwrap()
}

async fn read(library: &Library, host: HostId, id: &str) -> Weak<Pack> {
    Arc::downgrade(&library.pack(host, id).await.unwrap().unwrap())
}

fn numbered(id: &str) -> Settings {
    serde_json::from_value(json!({"labels": "numbers", "questions": {"packs": [id]}})).unwrap()
}

#[tokio::test]
async fn a_hosts_packs_are_read_once_however_many_they_are_and_however_many_ask() {
    let ((_folder, library), host) = (cramped(), HostId::OWNER);
    for _ in 0..5 {
        add_eight(&library, host).await;
    }
    let list = async || library.own_packs(host).await.unwrap();
    let (first, at_once) = tokio::join!(list(), list());
    for again in [at_once, list().await] {
        let same =
            first.iter().zip(&again).filter(|(one, other)| Arc::ptr_eq(&one.pack, &other.pack));
        assert_eq!(same.count(), 5);
    }
}

#[tokio::test]
async fn the_hosts_who_have_been_away_longest_make_way_unless_their_pack_is_in_play() {
    let (_folder, library) = cramped();
    let (mut packs, mut in_play) = (Vec::new(), None);
    for _ in 0..4 {
        let host = library.store.write(hosts::create).await.unwrap();
        let id = add_eight(&library, host).await;
        packs.push(read(&library, host, &id).await);
        if in_play.is_none() {
            in_play = Some(library.stock(host, &numbered(&id)).await.unwrap());
        }
    }
    let kept: Vec<_> = packs.iter().map(|pack| pack.strong_count() > 0).collect();
    assert_eq!(kept, [true, false, true, true]);
}

#[tokio::test]
async fn an_erased_pack_leaves_memory() {
    let ((_folder, library), host) = (cramped(), HostId::OWNER);
    let id = add_eight(&library, host).await;
    library.bin(host, own_id(&id).unwrap()).await.unwrap();
    let binned = Arc::downgrade(&library.pack_in_play(host, &id).await.unwrap().unwrap());
    library.erase(host, own_id(&id).unwrap()).await.unwrap();
    assert_eq!(binned.strong_count(), 0);
}

#[tokio::test]
async fn a_choice_that_repeats_itself_shares_the_stock_of_one_that_does_not() {
    let (_folder, library) = open();
    let naming = |times: usize| {
        let questions = json!({
            "packs": vec!["general"; times],
            "categories": vec!["History"; times],
            "difficulties": vec![1; times],
        });
        serde_json::from_value::<Settings>(json!({"questions": questions})).unwrap()
    };
    let once = library.stock(HostId::OWNER, &naming(1)).await.unwrap();
    assert!(Arc::ptr_eq(&once, &library.stock(HostId::OWNER, &naming(50)).await.unwrap()));
    let prepared = library.prepare(HostId::OWNER, naming(50), None).await.unwrap().unwrap();
    assert_eq!(prepared.settings, naming(1));
    assert_eq!(["own-7", "own-07", "own-+7"].map(own_id), [Some(PackId(7)), None, None]);
}
