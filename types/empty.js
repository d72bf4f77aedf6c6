// The framework entries hold only types. This lets a plain import of one do nothing.
export {};
