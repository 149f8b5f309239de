// The oldest browsers that docs/phones.md claims. A 2022 Samsung television has Chrome 85.

export default ["chrome 85", "safari 15.4", "ios_saf 15.4", "firefox 115"];
