/** Runs in a page. Stands in for `navigator.getGamepads`, with one gamepad that the test holds as `window.pad`. */
export function installGamepad() {
  const names = 'A B X Y LB RB LT RT Select Start L3 R3 up down left right'.split(' ');
  const state = {
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: names.map(() => ({ pressed: false })),
  };
  let isPluggedIn = false;
  navigator.getGamepads = () => [null, isPluggedIn ? state : null];
  window.pad = {
    state,
    set: (name, pressed) => (state.buttons[names.indexOf(name)].pressed = pressed),
    plug(isIn) {
      isPluggedIn = isIn;
      dispatchEvent(new Event(isIn ? 'gamepadconnected' : 'gamepaddisconnected'));
    },
  };
}
