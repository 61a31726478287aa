/** Sampling of a region that is known only by a test; shared by the drivers, and not exported. */
@NullMarked
package org.stk4j.sampling.region;

import org.jspecify.annotations.NullMarked;
