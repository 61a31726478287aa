/** What is known: the history, its noise, and the models chosen for it. */
@NullMarked
package org.stk4j.optim.model;

import org.jspecify.annotations.NullMarked;
