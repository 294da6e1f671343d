// For unit tests.
import { render } from "preact";
import { act } from "preact/test-utils";

/** Runs a hook in a component of its own. `now` is what it last returned. */
export function renderHook<Input, Output>(useHook: (input: Input) => Output, input: Input) {
  const root = document.createElement("div");
  const hook = {
    now: undefined as Output,
    rerender: (next: Input) => void act(() => render(<Probe input={next} />, root)),
    act: (action: (now: Output) => unknown) => void act(() => void action(hook.now)),
  };
  function Probe(props: { input: Input }) {
    hook.now = useHook(props.input);
    return null;
  }
  hook.rerender(input);
  return hook;
}
