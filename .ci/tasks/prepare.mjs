// npm runs this after it has installed the checkout, before it packs it, and for an install from git.
import { build, markInstalled } from './toolchain.mjs';

markInstalled();
build();
