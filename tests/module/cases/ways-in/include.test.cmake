configure(PLAIN -DWAY=include -DPRODUCT=${product})
expect_output(HAS "leaked: .. policy: ..\n" LACKS "Toolkit:.*Toolkit:")
expect_command(main.cu HAS "${G}")

configure(PLAIN -DWAY=FetchContent)
expect_command(. HAS "${G}" "main.cu")
