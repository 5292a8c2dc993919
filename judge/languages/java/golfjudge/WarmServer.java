package golfjudge;

import java.nio.file.Path;

/** The warm server for a function. Argument: FUNCTIONS. */
public final class WarmServer extends WarmLoop {
  private final String listing;

  private WarmServer(String listing) {
    super(Path.of(listing).getParent());
    this.listing = listing;
  }

  public static void main(String[] arguments) throws Exception {
    new WarmServer(arguments[0]).serve();
  }

  @Override
  int runCase(String[] calls, ClassLoader classes) {
    String[] arguments = calls.length > 0 ? new String[] {listing, calls[0]} : new String[] {listing};
    return new Server().run(arguments, classes);
  }
}
