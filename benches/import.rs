//! Reading and checking a pack of 10,000 and of 100,000 questions, in the main kinds of format.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;

use criterion::{
    BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
};
use letterlock::game::Question;
use letterlock::import::{self, Hints};
use letterlock::pack::export::{self, Kind};
use letterlock::pack::{self, Pack};

fn questions(count: usize) -> Pack {
    let question = |(number, letter)| {
        let question = Question {
            text: format!(
                "Which river runs past the café at number {number} on its way to the sea?"
            ),
            answer: format!("{letter}river {number}"),
            accept: vec![format!("Stream {number}")],
            category: "Geography".into(),
            ..Question::default()
        };
        pack::check_question(question, "en").question.map(Arc::new)
    };
    let questions = (0..count).zip(('A'..='Z').cycle()).filter_map(question).collect();
    Pack { name: "Rivers".into(), language: "en".into(), description: String::new(), questions }
}

fn files(pack: &Pack) -> [(&'static str, Vec<u8>); 7] {
    let exported = |kind| export::write(pack, &[], kind).expect("the pack exports");
    let typed = |line: fn(&Question) -> String| {
        pack.questions.iter().map(|question| line(question)).collect::<String>().into_bytes()
    };
    [
        ("json", exported(Kind::Json)),
        ("csv", exported(Kind::Csv)),
        ("xlsx", exported(Kind::Xlsx)),
        ("list", typed(|q| format!("• {} - {}\n", q.answer, q.text))),
        ("gift", typed(|q| format!("{}{{={} ~Lake ~Pond}}\n\n", q.text, q.answer))),
        ("aiken", typed(|q| format!("{}\nA. Lake\nB. {}\nANSWER: B\n\n", q.text, q.answer))),
        ("yaml", typed(|q| format!("{}:\n- {}\n", q.text, q.answer))),
    ]
}

fn reading(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("import");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    for count in [10_000, 100_000] {
        group.throughput(Throughput::Elements(count as u64));
        for (format, file) in files(&questions(count)) {
            let read =
                || import::read(black_box(&file), &Hints::default()).expect("the file reads");
            assert_eq!(read().pack.questions.len(), count, "{format}");
            group.bench_function(BenchmarkId::new(format, count), |bencher| bencher.iter(read));
        }
    }
    group.finish();
}

criterion_group!(benches, reading);
criterion_main!(benches);
