//! The same bytes from the same seed, for good.

mod cases;

#[test]
fn seeds_give_the_pinned_grids_with_one_job_and_with_two() {
    for jobs in [1, 2] {
        let table = cases::table(jobs);
        assert!(table == cases::PINNED, "with {jobs} jobs the hashes are\n{table}");
    }
}
