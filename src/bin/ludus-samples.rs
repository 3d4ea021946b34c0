fn main() -> std::io::Result<()> {
    ludus::run_sampler()
}
